using System;
using System.Collections.Generic;
using System.Linq;
using Railwright;
using static Checks;
using static OrbitStage;

/// The calls of a player's camera, against values that have a closed form.
sealed class GameplayTest {
    const double Nan = double.NaN;
    static readonly Vec3 Nowhere = new Vec3(Nan, 0, 0);

    /// A flat roof, which a test moves.
    sealed class Roof : World {
        public double height;

        public override Contact? Sweep(Vec3 from, Vec3 to, double radius) {
            double side = from.y < height ? -1 : 1, closing = (from.y - to.y) * side;
            double gap = Math.Max(Math.Abs(from.y - height) - radius, 0);
            return closing > gap ? new Contact(gap / closing * Vec3.Distance(from, to), Up * side) : (Contact?)null;
        }
    }

    readonly OrbitStage stage;

    public GameplayTest(OrbitStage stage) { this.stage = stage; }

    public void Run() {
        foreach (bool directed in new[] { false, true }) {
            TheViewTurnsInAPause(directed);
            BindingsFollowTheirInputs(directed);
            ALockTurnsToItsTarget(directed);
            AShiftAndACarryDoNotShow(directed);
            ARespawnAndAResetCut(directed);
            OneNanLeavesNoMark(directed);
            AFirstNanLeavesNoMark(directed);
        }
        AnOrbitAgainstABallFadesItsSubject();
        ALiftsRoofPushesTheCameraDown();
        ABlendWithNoWayThroughCuts();
        LookingEndsTheHoldOnTheControls();
        foreach (int fps in new[] { 30, 60 })
            TheLastFramesEventIsPassed(fps);
        TicksAreSmoothed();
    }

    LiveBase Make(bool directed, Action<ExportData, CameraData> edit = null) {
        return directed ? (LiveBase)stage.Director(edit) : stage.Camera(edit);
    }

    static Frame Step(LiveBase live, Vec3 feet, double seconds, Vec3? forward = null) {
        var camera = live as LiveCamera;
        return camera?.Step(feet, forward ?? Ahead, seconds) ??
               ((LiveDirector)live).Step(feet, forward ?? Ahead, seconds);
    }

    static World Ball(Vec3 centre, double radius) => new Balls(new[] { new Ball { centre = centre, radius = radius } });

    void TheViewTurnsInAPause(bool directed) {
        LiveBase live = Make(directed, (data, orbit) => orbit.collision.mode = "smooth");
        live.World = Ball(new Vec3(4, 1.5, 0), 1);
        At(Step(live, Origin, 0).position, 0, 1.5, -4, "an orbit at rest");
        double yaw = live.View.yaw;
        live.Look(90, 0);
        At(Step(live, Origin, 0).position, 3 - 0.201, 1.5, 0, "an orbit that is turned against a ball in a pause");
        live.SetView(yaw - 90, 0);
        At(Step(live, Origin, 0).position, -4, 1.5, 0, "a view that was set");
        At(live.Crosshair(30).position, 3, 1.5, 0, "the crosshair");
    }

    void BindingsFollowTheirInputs(bool directed) {
        LiveBase live =
            Make(directed, (data, orbit) => orbit.bindings = new[] { Ramp("body.distance", "pitch", -60, 0, 8, 4),
                                                                     Ramp("lens.fov", "speed", 0, 10, 50, 70),
                                                                     Ramp("body.shoulder", "aim", 0, 1, 0, 500) });
        live.FovOffset = 5;
        Step(live, Origin, 0);
        Near(Step(live, Ahead * 0.5, 0.1).fovVertical, 65, "the FOV by speed, with the player's option");
        live.Reset();
        live.Look(0, -30);
        Expect(live.SetParameter("aim", 1) && !live.SetParameter("zoom", 1), "only a binding's parameter is known");
        At(Step(live, Origin, 0).position, 100, 4.5, -Math.Sqrt(27), "a distance by pitch and a shoulder at its limit");
        AllocatesNothing(() => {
            live.SetParameter("aim", 0.5);
            Step(live, Origin, 0.01);
        }, "a bound camera");
        Refuses<FormatException>(
            () => Make(directed, (data, orbit) => orbit.bindings = new[] { Ramp("body.type", "aim", 0, 1, 0, 1) }),
            "cannot bind");
    }

    void ALockTurnsToItsTarget(bool directed) {
        LiveBase live = Make(directed);
        Step(live, Origin, 0);
        double yaw = live.View.yaw;
        (live as LiveCamera)?.PlaceSubject("Guard", new Vec3(-9, 1.5, 0));
        (live as LiveDirector)?.PlaceSubject("Guard", new Vec3(-9, 0, 0), Ahead);
        live.LockOn("Guard");
        Step(live, Origin, 0.15);
        live.LockOn(null);
        Step(live, Origin, 1);
        Near(Math.IEEERemainder(live.View.yaw - yaw, 360), 90 * (1 - Math.Exp(-1)), "a lock after its lag, and let go");
    }

    void AShiftAndACarryDoNotShow(bool directed) {
        foreach (bool shifts in new[] { false, true }) {
            LiveBase live = Make(directed);
            Step(live, Origin, 0);
            if (shifts)
                live.Shift(Right * 500, 90);
            else
                live.Carry(Right * 500, 90);
            Frame frame = Step(live, Right * 500, 0.02, -Right);
            At(frame.position, 504, 1.5, 0, "a shift or a carry");
            Expect(!frame.cut, "a shift or a carry is no cut");
        }
    }

    void ARespawnAndAResetCut(bool directed) {
        LiveBase live = Make(directed);
        live.Look(40, 0);
        Step(live, Origin, 0);
        Expect(!Step(live, Right * 9, 0.02).cut, "a move of under 10 m is no respawn");
        Frame frame = Step(live, Right * 50, 0.02);
        At(frame.position, 50, 1.5, -4, "a respawn");
        live.Reset();
        Expect(frame.cut && Step(live, Right * 50, 0.02).cut && !Step(live, Right * 50, 0.02).cut,
               "a respawn and a reset each cut once");
    }

    /// The player runs steadily, so a spring that makes up a lost frame ends where it would have.
    void OneNanLeavesNoMark(bool directed) {
        LiveBase clean = Make(directed), live = Make(directed);
        for (int step = 0; step < 9; step++) {
            Frame wanted = Step(clean, Ahead * (0.1 * step), 0.02);
            if (step == 4) {
                GiveNan(live);
                Expect(Step(live, Nowhere, 0.02, Nowhere).position.Length < 9, "a frame at NaN is finite");
                Step(live, Ahead * 0.4, Nan);
                continue;
            }
            Frame frame = Step(live, Ahead * (0.1 * step), 0.02);
            Near(Vec3.Distance(frame.position, wanted.position) + Quat.AngleApart(frame.rotation, wanted.rotation) +
                     Math.Abs(frame.fovHorizontal - wanted.fovHorizontal),
                 0, "a run with a NaN");
        }
    }

    void AFirstNanLeavesNoMark(bool directed) {
        LiveBase live = Make(directed);
        Step(live, Nowhere, 0.02, Nowhere);
        Near(Vec3.Distance(Step(live, Right * 3, 0.02, Right).position,
                           Step(Make(directed), Right * 3, 0.02, Right).position),
             0, "a start with a NaN");
    }

    static void GiveNan(LiveBase live) {
        live.Aspect = live.ShakeScale = live.FovOffset = Nan;
        live.Up = Nowhere;
        live.Look(Nan, 0);
        live.SetView(0, Nan);
        live.LockOnPoint(Nowhere);
        live.Shake(Origin, Nan, 10, 1);
        live.Shift(Nowhere);
        live.Carry(Origin, Nan);
        (live as LiveCamera)?.PlaceAim(Nowhere);
        (live as LiveDirector)?.PlaceAim("Hero", Nowhere);
        Near((live as LiveDirector)?.MoveDirection(Nan, 1).Length ?? 0, 0, "a stick at NaN");
    }

    /// The eye is 0.6 m from a capsule that fades within 0.9 m.
    void AnOrbitAgainstABallFadesItsSubject() {
        LiveCamera camera = stage.Camera((data, orbit) => orbit.collision.mode = "snap");
        camera.World = Ball(new Vec3(0, 1.5, -2.101), 1);
        SameFaded(camera.Step(Origin, Ahead, 0).faded, new[] { new Faded { @object = "Hero", opacity = 0.5 } }, 1e-6,
                  "an orbit against a ball");
    }

    void ALiftsRoofPushesTheCameraDown() {
        LiveCamera camera = stage.Camera((data, orbit) => {
            orbit.body.type = "spring";
            orbit.body.height = 2.5;
            orbit.collision.mode = "smooth";
        });
        var roof = new Roof();
        camera.World = roof;
        for (int step = 0; step < 90; step++) {
            double floor = -0.25 * Math.Max(step - 5, 0);
            roof.height = floor + 3;
            Frame frame = camera.Step(Up * floor, Ahead, 1.0 / 30);
            Expect(frame.position.y < roof.height - 0.199 && !frame.jump, "a camera stays under a lift's roof");
        }
    }

    void ABlendWithNoWayThroughCuts() {
        foreach (double height in new[] { 5, 50 }) {
            LiveDirector director = stage.Director((data, orbit) => data.cameras[1].body.position = new Vec3(0, 9, 20));
            director.World = new Roof { height = height };
            director.Step(Origin, Ahead, 0);
            director.Push("Tripod");
            director.Step(Origin, Ahead, 0.02);
            long before = GC.GetAllocatedBytesForCurrentThread();
            Frame frame = director.Step(Origin, Ahead, 0.02);
            Within(0, GC.GetAllocatedBytesForCurrentThread() - before, "bytes allocated", "finding a route");
            Expect(height < 9 ? frame.cut && frame.position.y > 8.9 : !frame.cut && frame.position.y < 2,
                   "a default blend cuts only if a roof is in its way");
        }
    }

    void LookingEndsTheHoldOnTheControls() {
        LiveDirector director = stage.Director();
        director.Push("Tripod");
        director.Step(Origin, Ahead, 0);
        director.MoveDirection(0, 1);
        director.Release("Tripod", 0);
        director.Step(Origin, Ahead, 0.02);
        At(director.MoveDirection(0, 1), 0, 0, -1, "the controls across a cut");
        director.Look(90, 0);
        director.Step(Origin, Ahead, 0.02);
        At(director.MoveDirection(0, 1), -1, 0, 0, "the controls after a look");
    }

    /// Thirty thirtieths come to a little under 1.
    void TheLastFramesEventIsPassed(int fps) {
        LiveDirector director = stage.Director();
        director.Play("Scene");
        var heard = new List<string>();
        for (int step = 0; step < 2 * fps; step++) {
            director.Step(Origin, Ahead, 1.0 / fps);
            heard.AddRange(director.Events.Select(each => each.name));
        }
        Expect(string.Join(" ", heard) == "Half Last", $"each event comes once at {fps} fps");
        director.Play("Scene");
        director.Skip();
        director.Play("Scene");
        director.Step(Origin, Ahead, 0.6);
        Expect(string.Join(" ", director.Events.Select(each => each.name)) == "Half Last Half",
               "a skipped take's events come before the next take's");
    }

    static void TicksAreSmoothed() {
        var smoother = new TickSmoother();
        int ticks = 0;
        for (int frame = 1; frame < 300; frame++) {
            double time = frame / 144.0;
            for (; (ticks + 1) / 50.0 <= time; ticks++)
                smoother.Tick(Ahead * (8 * (ticks + 1) / 50.0), Ahead, 0.02);
            smoother.Tick(Nowhere, Ahead, 0.02);
            Vec3 shown = smoother.Advance(1 / 144.0).position;
            if (frame > 150)
                At(shown, 0, 0, 8 * (time - 0.02), "a smoothed runner");
        }
        Vec3 before = smoother.Advance(0).position;
        smoother.Shift(Right * 500);
        smoother.Tick(Right * 500 + Ahead * (8 * (ticks + 1) / 50.0), Ahead, 0.02);
        Near(Vec3.Distance(smoother.Advance(0.02).position, before + Right * 500 + Ahead * 0.16), 0,
             "a shifted runner");
        smoother.Tick(Right * 90, Ahead, 0.02);
        At(smoother.Advance(0).position, 90, 0, 0, "a smoothed respawn");
    }
}
