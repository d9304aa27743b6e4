#pragma once

// A take's fades to black, slow motion and lines. ../export-cutscene describes the take.

#include "Game.h"

struct FDuel : FGame {
    static constexpr double Step = 1.0 / 64;

    std::string Heard;
    double WorldSeconds = 0;

    FDuel(const char* File, const std::string& StartWith) : FGame(File, StartWith) {
        TheManager.ViewTarget = &Player;
        Camera.OnLineChanged.Listener = [this](const FRailwrightLine& Line) { Heard += Line.Text.Text + '|'; };
        Camera.Play("Duel");
        Tick(0);
    }

    void Wait(double Seconds) {
        for (int Frame = 0; Frame < Seconds / Step; ++Frame) {
            WorldSeconds += Step * TheWorld.TimeDilation;
            Tick(Step);
        }
    }
};

inline void ExpectNear(double Got, double Wanted, const std::string& What, double Most = 1e-3) {
    Expect(std::abs(Got - Wanted) <= Most, What + " is " + std::to_string(Got) + ", not " + std::to_string(Wanted));
}

inline void PlaysTheDuel(const char* File, const std::string& StartWith) {
    FDuel Game(File, StartWith);
    Game.Wait(0.25);
    ExpectNear(TheManager.FadeAmount, 0.75, "the fade");
    Game.Wait(2);
    ExpectNear(TheWorld.TimeDilation, 0, "the dilation at a standstill");
    TheWorld.bPaused = true;
    Game.Tick(5);
    TheWorld.bPaused = false;
    Game.Wait(1.5);
    ExpectNear(TheManager.FadeAmount, 0.5, "the fade after a standstill and a pause");
    FVector Feet(0, 0, 0);
    FVector Forward(0, 0, 0);
    Game.Camera.GetCastPlace("Hero", Feet, Forward);
    ExpectNear(length(ru::FromUnreal(Feet)), 150, "the walk in the world's time");
    Game.Wait(0.25);
    ExpectNear(Game.WorldSeconds, 1.625, "the game's time", 0.01);
    ExpectNear(TheWorld.TimeDilation, 1, "the dilation after the take", 0);
    Expect(Game.Heard == "Stand aside.||Never.||", "the lines are " + Game.Heard);
}

inline void PutsTheGamesDilationBack(const std::string& StartWith) {
    const std::vector<std::function<void(FDuel&)>> Ends{
        [](FDuel& Game) {
            Game.Camera.Skip();
            Game.Tick(0);
        },
        [](FDuel& Game) {
            Game.Camera.Release("Duel");
            Game.Tick(0);
        },
        [](FDuel& Game) { Game.Camera.Deactivate(); },
        [](FDuel& Game) { Game.Camera.EndPlay(EEndPlayReason::Destroyed); },
    };
    for (const auto& End : Ends) {
        TheWorld.TimeDilation = 0.5;
        FDuel Game("cutscene-unreal.json", StartWith);
        Game.Wait(3.75);
        ExpectNear(TheWorld.TimeDilation, 0.25, "the rate times the game's dilation");
        End(Game);
        ExpectNear(TheWorld.TimeDilation, 0.5, "the game's own dilation", 0);
        Expect(TheManager.FadeAmount == 0 && !Game.Camera.bHasLine, "the black and the line end with the take");
    }
    TheWorld.TimeDilation = 1;
}

inline void LetsTheGameApplyThem() {
    FDuel Game("cutscene-unreal.json", "Game");
    Game.Camera.bApplyBlack = Game.Camera.bApplyTimeScale = false;
    Game.Wait(0.75);
    Expect(TheManager.FadeAmount == 0 && TheWorld.TimeDilation == 1, "the fade and the dilation are left alone");
    ExpectNear(Game.Camera.Black, 0.25, "the component's black");
    ExpectNear(Game.Camera.TimeScale, 0.625, "the component's time scale");
}

inline void SlowsTheWorldOnce() {
    FDuel First("cutscene-unreal.json", "Game");
    FDuel Second("cutscene-unreal.json", "Game");
    First.Wait(1.25);
    Second.Wait(1.25);
    ExpectNear(TheWorld.TimeDilation, 0.25, "the dilation under two components");
    First.Camera.Skip();
    Second.Camera.Skip();
    ExpectNear(TheWorld.TimeDilation, 1, "the dilation after two components", 0);
}

inline void TestCutscenes() {
    TheWorld.Balls.clear();
    for (const char* StartWith : {"Game", "Orbit"}) {
        PlaysTheDuel("cutscene-unreal.json", StartWith);
        PlaysTheDuel("cutscene-compact-unreal.json", StartWith);
        PutsTheGamesDilationBack(StartWith);
    }
    LetsTheGameApplyThem();
    SlowsTheWorldOnce();
    TheManager.ViewTarget = nullptr;
}
