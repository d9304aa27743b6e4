using System;
using System.Collections.Generic;
using System.Linq;
using Railwright;
using UnityEngine;
using static Checks;

/// A component draws a take's black, applies its slow motion and tells of its lines. ../export-cutscene describes the
/// take.
sealed class CutsceneComponentTest<T>
    where T : RailwrightBehaviour, new() {
    const float Step = 1f / 64;

    readonly string folder, on = " on " + typeof(T).Name;
    readonly List<string> heard = new List<string>();
    PlayerLoop<T> game;

    public CutsceneComponentTest(string folder) { this.folder = folder; }

    RailwrightCamera AsCamera => game.cameras as RailwrightCamera;
    RailwrightDirector AsDirector => game.cameras as RailwrightDirector;

    public void Run() {
        Action[] tests = { PlaysWholeTwice,
                           DrawsTheBlack,
                           PutsTheGamesScaleBack,
                           StopsInAPause,
                           LetsTheGameApplyIt,
                           SlowsTheWorldOnce,
                           KeepsTheGamesTimeWithNoSlowMotion };
        foreach (Action test in tests) {
            Begin();
            test();
            Disable();
            Time.timeScale = 1;
        }
    }

    void Begin() {
        game = new PlayerLoop<T>(Conformance.Read<ExportData>(folder + "/cutscene-unity.json"));
        game.player.gameObject.name = "Hero";
        if (AsDirector != null)
            AsDirector.cast = new[] { game.player };
        game.cameras.onLineChanged.AddListener(line => heard.Add(line?.text ?? ""));
        (AsCamera?.onFinished ?? AsDirector.onFinished).AddListener(() => heard.Add("end at " + Time.timeScale));
    }

    void Disable() { ComponentTest.Message(game.cameras, "OnDisable")(); }

    void Play(double seconds, string take = "Duel") {
        heard.Clear();
        AsCamera?.Play(take);
        AsDirector?.Play(take);
        game.Frame(0);
        Wait(seconds);
    }

    void Wait(double seconds) {
        for (int frame = 0; frame < seconds / Step; frame++)
            game.Frame(Step);
    }

    /// The opacity of what OnGUI draws over the picture.
    float Drawn() {
        GUI.DrawnColor = new Color();
        var blackout = game.cameras.GetComponent<RailwrightBlackout>();
        if (blackout != null && blackout.enabled)
            ComponentTest.Message(blackout, "OnGUI")();
        return GUI.DrawnColor.a;
    }

    void PlaysWholeTwice() {
        for (int playing = 0; playing < 2; playing++) {
            double start = Time.timeAsDouble;
            Play(4 - Step);
            Expect(heard.Count == 3, "the take lasts its 4 s" + on);
            Wait(Step);
            Expect(heard.SequenceEqual(new[] { "Stand aside.", "", "Never.", "", "end at 1" }), "the lines" + on);
            Within(0.01, Time.timeAsDouble - start - 1.625, "game's seconds", "slow motion" + on);
            if (AsDirector != null)
                Near(game.player.position.x, -1.625, "the cast on the world's time");
        }
        Play(1.5);
        AllocatesNothing(() => Wait(1), "slow motion, a line and black" + on);
    }

    void DrawsTheBlack() {
        game.cameras.GetComponent<Camera>().pixelRect = new Rect { width = 1920, height = 400 };
        Play(0.25);
        Near(Drawn(), 0.75, "the black that is drawn" + on);
        Expect(GUI.DrawnArea.y == 680 && GUI.DrawnArea.height == 400, "the black covers the camera's part" + on);
        game.cameras.applyBlack = false;
        Wait(0.25);
        Expect(Drawn() == 0 && Math.Abs(game.cameras.Black - 0.5) < 1e-3, "the game may draw the black" + on);
        game.cameras.applyBlack = true;
        Wait(4);
        Within(0.07, Drawn() - (AsCamera != null ? 1 : 0), "black", "the end of a take" + on);
        Play(0.25);
        Disable();
        Near(Drawn(), 0, "the black of a disabled component" + on);
    }

    void PutsTheGamesScaleBack() {
        Action release = () => {
            AsCamera?.Stop();
            AsDirector?.Director.Release("Duel", 1);
            Wait(Step);
        };
        Action skip = () => {
            game.cameras.Skip();
            if (AsDirector != null)
                Near(game.player.position.x, -1.625, "the cast after a skip");
            Wait(Step);
        };
        foreach (Action end in new[] { skip, release, Disable }) {
            Time.timeScale = 0.5f;
            Play(3.125);
            Near(Time.timeScale, 0.25, "the rate times the game's scale" + on);
            Time.timeScale = 2;
            Wait(0.125);
            Near(Time.timeScale, 1, "the rate times a scale that the game has set meanwhile" + on);
            end();
            Expect(Time.timeScale == 2 && game.cameras.TimeScale == 1, "the game has its scale back" + on);
            Expect(game.cameras.Line == null && heard[3] == "", "the line ends with the take" + on);
        }
    }

    void StopsInAPause() {
        foreach (double time in new[] { 1.25, 2.25 }) {
            Play(time);
            float before = Time.timeScale;
            Time.timeScale = 0;
            Wait(5);
            Expect(Time.timeScale == 0, "a pause is left alone" + on);
            Time.timeScale = before;
            Wait(3.75 - time);
            Near(game.cameras.Black, 0.5, "the take's place after a pause" + on);
            Near(Time.timeScale, 0.5, "the scale after a pause" + on);
        }
    }

    void LetsTheGameApplyIt() {
        game.cameras.applyTimeScale = false;
        Play(1.25);
        Expect(Time.timeScale == 1 && game.cameras.TimeScale == 0.25, "Time.timeScale is left alone" + on);
        game.update = () => Time.timeScale = game.cameras.TimeScale;
        Wait(2.5);
        Near(game.cameras.Black, 0.5, "the take's place after the game has applied a rate of 0" + on);
    }

    void SlowsTheWorldOnce() {
        Play(1.25);
        PlayerLoop<T> first = game;
        Begin();
        Play(1.25);
        Near(Time.timeScale, 0.25, "the scale under two components" + on);
        ComponentTest.Message(first.cameras, "OnDisable")();
        Disable();
        Near(Time.timeScale, 1, "the scale after two components" + on);
    }

    void KeepsTheGamesTimeWithNoSlowMotion() {
        Time.timeScale = 0.5f;
        Play(4 - Step, "Wide");
        Expect(heard.Count == 0, "a take of 2 s lasts 4 s at the game's scale of a half" + on);
        Wait(Step);
        Expect(heard.Count == 1, "that take then ends" + on);
    }
}
