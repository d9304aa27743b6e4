using System;
using System.Linq;
using Railwright;
using static Checks;

/// What a game tells its cameras. The export is for Unreal, which has +Z up and 100 units in a metre.
sealed class GameInputTest {
    static readonly Vec3 Origin = new Vec3(), East = new Vec3(1, 0, 0), Absent = East *double.NaN;
    /// The camera looks level, between middles at 0.9 m and 4 m, and leaves 10% round a ball of 4 m.
    static readonly double TallFov =
        360 / Math.PI * Math.Atan(1.1 * Math.Tan(Math.Atan(1.55 / 20) + Math.Asin(4 / Hypot(1.55, 20))));

    readonly string json;

    public GameInputTest(string folder) {
        ExportData data = Conformance.Read<ExportData>(folder + "/compact-unreal.json");
        data.takes = data.takes.Take(1).ToArray();
        data.cameras = data.cameras.Where(each => each.name == "Follow" || each.name == "Tripod").ToArray();
        data.rails = new RailData[0];
        json = UnityEngine.JsonUtility.ToJson(data);
    }

    public void Run() {
        MembersOfAGroupHaveTheirOwnHeights();
        AGivenHeightStaysAndScalesTheAimHeight();
        APlayerWhoGrowsReachesAZoneOverhead();
        ATeleportCutsOnlyTheCamerasThatSeeIt();
        Export export = Stage(Sprung);
        LiveCamera camera = export.Camera("Follow");
        ASettingHoldsUntilAnUpdate(export, camera.SetSetting, seconds => camera.Step(Origin, East, seconds));
        LiveDirector director = export.Director("Level");
        ASettingHoldsUntilAnUpdate(export, (key, value) => director.SetSetting("Follow", key, value),
                                   seconds => director.Step(Origin, East, seconds));
        Expect(!director.SetSetting("Nobody", "lens.fov", 50), "an unknown camera has no settings");
        ALookAheadGrowsFromNothing();
        ATakeHasItsOwnCastOrElseTheSubjects();
    }

    static double Hypot(double a, double b) => Math.Sqrt(a * a + b * b);

    /// An export whose director has one plain camera, 20 m behind the Hero and 2.45 m up. The Guard is 8 m tall.
    Export Stage(Action<CameraData> edit = null) {
        ExportData data = UnityEngine.JsonUtility.FromJson<ExportData>(json);
        CameraData camera = data.cameras.First(each => each.name == "Follow");
        camera.body.distance = 2000;
        camera.body.height = 245;
        camera.aim = new AimData { type = "subject", up = "world", screenX = 0.5, screenY = 0.5 };
        camera.lens = new LensData { fov = 1, fovAxis = "vertical", widestFov = 170 };
        camera.shake.preset = "none";
        SubjectData guard = data.subjects.First(each => each.name == "Guard");
        guard.height = 800;
        guard.aimHeight = 700;
        guard.position = Origin;
        data.directors[0].camera = "Follow";
        data.directors[0].zones = new ZoneData[0];
        edit?.Invoke(camera);
        return Export.Load(data);
    }

    static void Grouped(CameraData camera) {
        camera.aim.group = new[] { new NamedData { name = "Extra" }, new NamedData { name = "Guard" } };
    }

    static void Sprung(CameraData camera) {
        camera.body.type = "spring";
        camera.body.integrator = "exact";
        camera.body.stiffness = 9;
    }

    void MembersOfAGroupHaveTheirOwnHeights() {
        Export export = Stage(Grouped);
        LiveDirector director = export.Director("Level");
        director.PlaceSubject("Extra", Origin, East);
        Near(director.Step(Origin, East, 0).fovVertical, TallFov, "a director's group");
        Func<Vec3[], double> fovWith = group => export.Camera("Follow").Step(Origin, East, 0, group).fovVertical;
        Near(fovWith(new[] { Absent }.Concat(new Vec3[41]).ToArray()), TallFov, "a camera's group");
        Near(fovWith(new[] { Origin, Absent, Origin }), fovWith(new Vec3[1]), "a member with no name");
    }

    void AGivenHeightStaysAndScalesTheAimHeight() {
        LiveDirector director = Stage(Grouped).Director("Level");
        director.PlaceSubject("Guard", Origin, East, 180);
        director.PlaceSubject("Extra", Origin, East, 800);
        director.PlaceSubject("Extra", Origin, East);
        foreach (double height in new[] { 0, double.NaN, double.PositiveInfinity })
            Refuses<ArgumentException>(() => director.PlaceSubject("Extra", East * 900, East, height), "\"Extra\"");
        Near(director.Step(Origin, East, 0).fovVertical, TallFov, "a member that has grown");

        director = Stage().Director("Level");
        director.PlaceSubject("Hero", Origin, East, 360);
        Near(director.Step(Origin, East, 0).focusDistance, Hypot(2000, 300 - 245), "a player that has grown");

        var turn = new AimTargetData { type = "point", subject = "Guard", target = East * 5000 };
        director = Stage(camera => camera.aim.targets = new[] { turn }).Director("Level");
        Near(director.Step(Origin, East, 0).focusDistance, Hypot(2000, 700 - 245), "a target that was never placed");
        director.PlaceSubject("Guard", Origin, East, 400);
        Near(director.Step(Origin, East, 0).focusDistance, Hypot(2000, 350 - 245), "a target that has shrunk");
    }

    void APlayerWhoGrowsReachesAZoneOverhead() {
        Export export = Stage();
        Vec3[] corners = { new Vec3(-99, -99, 200), new Vec3(99, -99, 200), new Vec3(0, 99, 200) };
        var loft = new ZoneData { name = "Loft", camera = "Tripod", state = "", corners = corners, height = 200 };
        export.Data.directors[0].zones = new[] { loft };
        LiveDirector director = export.Director("Level");
        foreach (double height in new[] { 230, 250 }) {
            director.PlaceSubject("Hero", Origin, East, height);
            director.Step(Origin, East, 0.1);
            Expect(director.Zone == (height > 240 ? "Loft" : ""), "zones test the scaled aim point");
        }
    }

    Frame AfterTeleport(string name, Action<CameraData> edit) {
        LiveDirector director = Stage(edit).Director("Level");
        director.Step(Origin, East, 0);
        Expect(director.TeleportSubject(name) && !director.TeleportSubject("Nobody"), "only a subject teleports");
        Frame frame = director.Step(East * 900, East, 0.1);
        Expect(!director.Step(East * 900, East, 0.1).cut, "a teleport cuts once");
        AllocatesNothing(() => {
            director.TeleportSubject(name);
            director.Step(Origin, East, 0.1);
        }, "a teleport");
        return frame;
    }

    void ATeleportCutsOnlyTheCamerasThatSeeIt() {
        Frame frame = AfterTeleport("Hero", Sprung);
        Near(Vec3.Distance(frame.position, new Vec3(-1100, 0, 245)), 0, "a spring after a teleport");
        Expect(frame.cut && AfterTeleport("Guard", Grouped).cut, "a teleport cuts");
        Action<CameraData> tripod = camera => {
            camera.body.type = "fixed";
            camera.aim.type = "point";
        };
        Expect(!AfterTeleport("Guard", Sprung).cut && !AfterTeleport("Hero", tripod).cut,
               "an unseen teleport is no cut");
    }

    void ASettingHoldsUntilAnUpdate(Export export, Func<string, double, bool> set, Func<double, Frame> step) {
        step(0);
        Expect(set("body.height", 445) && set("lens.fov", 500), "numbers can be set");
        Expect(!new[] { "body.type", "shake.seed", "fade.occluders" }.Any(key => set(key, 1)) &&
                   !set("lens.fov", double.NaN) && !set("lens.fov", double.PositiveInfinity),
               "other keys and values are refused");
        AllocatesNothing(() => set("lens.roll", 0), "a setting");
        export.UpdateTake(export.Data.takes[0], export.Data.fps);

        // A critically damped spring from rest, after its goal has risen 2 m over a microsecond.
        step(1e-6);
        Frame frame = step(0.1);
        Near(frame.position.z, 245 + 200 * (1 - 1.3 * Math.Exp(-0.3)), "a spring whose height was set");
        Near(frame.fovVertical, 179, "a setting beyond its range");
        Near(export.Camera("Follow").Step(Origin, East, 0).fovVertical, 1, "another camera of that name");
        export.Update(Stage(Sprung).Data);
        Near(step(0).fovVertical, 1, "a setting after an update");
    }

    void ALookAheadGrowsFromNothing() {
        LiveCamera camera = Stage().Camera("Follow");
        Func<double, double, Quat> lookAt = (y, seconds) => camera.Step(new Vec3(0, y, 0), East, seconds).rotation;
        Quat before = Enumerable.Range(0, 11).Select(step => lookAt(50 * step, 0.1)).ToArray().Last();
        camera.SetSetting("aim.lookAhead", 1);
        Near(Quat.AngleApart(lookAt(500, 0), before), 0, "a look-ahead that has just been switched on");
        Expect(Quat.AngleApart(lookAt(550, 0.1), before) > 1, "a look-ahead that was switched on turns the camera");
    }

    void ATakeHasItsOwnCastOrElseTheSubjects() {
        Export export = Stage();
        Take take = export.Take(export.Data.takes[0].name);
        Expect(take.Cast.Select(each => each.Data).SequenceEqual(export.Data.subjects), "a take has the subjects");
        Subject actor = null;
        foreach (double x in new[] { 300, 400 }) {
            ExportData newer = Stage().Data;
            newer.takes[0].ownsCast = true;
            newer.takes[0].cast = newer.subjects.Where(each => each.name == "Guard").ToArray();
            newer.takes[0].cast[0].position.x = x;
            export.UpdateTake(newer.takes[0], newer.fps);
            actor = actor ?? take.Cast.Single();
            Near(actor.PlaceAt(0).position.x, x, "a take's own cast");
        }
        Near(export.Subject("Guard").PlaceAt(0).position.x, 0, "the project's staging");
    }
}
