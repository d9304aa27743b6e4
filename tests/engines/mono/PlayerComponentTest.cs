using System;
using System.Collections.Generic;
using System.Linq;
using Railwright;
using UnityEngine;
using static Checks;
using static OrbitStage;

/// What both Unity components do for a player, against values that have a closed form.
sealed class PlayerComponentTest<T>
    where T : RailwrightBehaviour, new() {
    readonly OrbitStage stage;

    public PlayerComponentTest(OrbitStage stage) { this.stage = stage; }

    public void Run() {
        LooksAndAimsInAPause();
        LocksOnUntilTheTargetIsDestroyed();
        TakesTheAimBoneAndTheUp();
        ShiftsItsTakesAndSkipsThem();
        foreach (string movement in new[] { "ticks", "interpolated", "frames" })
            DoesNotJitter(movement);
        LeavesAModelThatHasACollider();
    }

    static string Whose(string what) => $"{what} under {typeof(T).Name}";

    void LooksAndAimsInAPause() {
        var game = new PlayerLoop<T>(
            stage.Data((data, orbit) => orbit.bindings = new[] { Ramp("body.distance", "aim", 0, 1, 4, 2) }));
        Transform crate = game.Add("Crate", null, -9, 1.5f, 0);
        ComponentTest.AddCollider(crate.gameObject, 1);
        game.Frame(0);
        Expect(game.cameras.Crosshair(20).collider == null, Whose("a crosshair on nothing"));
        game.cameras.Look(90, 0);
        game.cameras.SetParameter("aim", 1);
        game.cameras.fovOffset = 7;
        game.Frame(0);
        At(game.Eye, 2, 1.5, 0, Whose("a look in a pause"));
        Near(game.cameras.GetComponent<Camera>().fieldOfView, 67, Whose("the FOV option"));
        CrosshairHit hit = game.cameras.Crosshair(20);
        At(hit.point.ToVec3(), -8, 1.5, 0, Whose("the crosshair"));
        Expect(hit.collider?.transform == crate, Whose("the crosshair's collider"));

        game.cameras.shakeScale = 0;
        game.cameras.Shake(Vector3.zero, 5, 50, 1, 1);
        game.Frame(0.05f);
        At(game.Eye, 2, 1.5, 0, Whose("shake that is switched off"));
        game.cameras.ResetCameras();
        game.Frame(0.05f);
        At(game.Eye, 0, 1.5, -2, Whose("a reset"));
    }

    void LocksOnUntilTheTargetIsDestroyed() {
        var game = new PlayerLoop<T>(stage.Data());
        Transform target = game.Add("Target", null, -9, 1.5f, 0);
        game.Frame(0);
        game.cameras.LockOn(target);
        game.Frame(5);
        At(game.Eye, 4, 1.5, 0, Whose("a lock"));
        UnityEngine.Object.Destroy(target.gameObject);
        game.cameras.Look(90, 0);
        game.Frame(0.02f);
        At(game.Eye, 0, 1.5, 4, Whose("a look after the lock's target has gone"));
    }

    void TakesTheAimBoneAndTheUp() {
        var game = new PlayerLoop<T>(stage.Data((data, orbit) => data.subjects[0].aimBone = "Head"));
        game.Add("Head", game.Add("Spine", game.player, 0, 1, 0), 0.25f, 1.7f, 0);
        game.Frame(0);
        At(game.Eye, 0.25, 1.7, -4, Whose("an aim bone"));
        AllocatesNothing(() => game.Frame(0.01f), Whose("an aim bone"));

        foreach (string up in new[] { "subject", "world" }) {
            game = new PlayerLoop<T>(stage.Data((data, orbit) => orbit.aim.up = up));
            game.player.rotation = Quaternion.AngleAxis(-90, Vector3.forward);
            game.Frame(0);
            At(game.Eye, up == "world" ? 0 : 1.5, up == "world" ? 1.5 : 0, -4, Whose("a player on a wall"));
            Vector3? way = (game.cameras as RailwrightDirector)?.MoveDirection(1, 0);
            if (way.HasValue)
                At(way.Value.ToVec3(), up == "world" ? 1 : 0, up == "world" ? 0 : -1, 0, "the stick on a wall");
        }
    }

    void ShiftsItsTakesAndSkipsThem() {
        var arrival = new MoveData { time = 0.9, rail = "", position = Ahead * 7, forward = Ahead };
        var game = new PlayerLoop<T>(stage.Data((data, orbit) => data.subjects[1].moves = new[] { arrival }));
        var director = game.cameras as RailwrightDirector;
        var camera = game.cameras as RailwrightCamera;
        game.player.position = new Vector3(0, 0, 2);
        game.Frame(0);
        game.cameras.Shift(new Vector3(500, 0, 0), 90);
        game.player.SetPositionAndRotation(new Vector3(500, 0, 2), Quaternion.AngleAxis(-90, Vector3.up));
        game.Frame(0.02f);
        At(game.Eye, 504, 1.5, 2, Whose("a shift"));

        var heard = new List<string>();
        (director?.onEvent ?? camera.onEvent).AddListener(heard.Add);
        (director?.onFinished ?? camera.onFinished).AddListener(() => heard.Add("finished"));
        Transform guard = game.Add("Guard", null, 0, 0, 0);
        if (director != null)
            director.cast = new[] { guard };
        director?.Director.Play("Scene", 0);
        camera?.Play("Scene");
        game.Frame(0.02f);
        At(game.Eye, 502, 9, 2, Whose("a shifted take"));
        game.cameras.Skip();
        game.Frame(0.02f);
        Expect(game.cameras.Frame.cut, Whose("a skip's cut"));
        game.Frame(0.02f);
        Expect(string.Join(" ", heard) == "Half Last finished", Whose("a skip's events"));
        if (director != null)
            At(guard.position.ToVec3(), 495, 0, 2, "the cast after a skip");
    }

    /// The player runs across the picture at 8 m/s, with ticks at 50 Hz and pictures of 1080 lines at 144 Hz. Both its
    /// model and the level must move steadily in the picture.
    void DoesNotJitter(string movement) {
        var game = new PlayerLoop<T>(stage.Data());
        Transform model = game.Add("Model", game.player, 0, 0, 0);
        model.gameObject.AddComponent<Renderer>();
        Func<double, Vector3> placeAt = time => new Vector3((float)(8 * time), 0, 0);
        if (movement != "frames")
            game.fixedUpdate = () => game.player.position = placeAt(Time.fixedTimeAsDouble);
        if (movement == "interpolated")
            game.interpolate = () => game.player.position = placeAt(Time.timeAsDouble - 0.02);
        bool isUntouched = true;
        game.update = () => {
            isUntouched &= model.localPosition.magnitude == 0;
            if (movement == "frames")
                game.player.position = placeAt(Time.timeAsDouble);
        };
        double pixels = 540 / Math.Tan(Math.PI / 6) / 4, eye = 0, aside = 0;
        for (int frame = 0; frame < 700; frame++) {
            game.Frame(1 / 144f);
            if (frame > 550) {
                Within(0.1, (model.position.x - game.Eye.x - aside) * pixels, "jitter of the player, px",
                       Whose(movement));
                Within(0.1, (game.Eye.x - eye - 8 / 144.0) * pixels, "jitter of the level, px", Whose(movement));
            }
            eye = game.Eye.x;
            aside = model.position.x - eye;
        }
        Expect(isUntouched && !Debug.Logged.Any(), Whose("a model that scripts find where they left it"));
        AllocatesNothing(() => game.Frame(0.03f), Whose("smoothing"));
    }

    void LeavesAModelThatHasACollider() {
        var game = new PlayerLoop<T>(stage.Data());
        Transform model = game.Add("Model", game.player, 0, 0, 0);
        model.gameObject.AddComponent<Renderer>().gameObject.AddComponent<Collider>();
        game.fixedUpdate = () => game.player.position += new Vector3(0.1f, 0, 0);
        for (int frame = 0; frame < 20; frame++)
            game.Frame(1 / 144f);
        Expect(model.localPosition.magnitude == 0 && Debug.Logged.Count(each => each.Contains("Interpolate")) == 1,
               Whose("one warning about a model with a collider"));
    }
}
