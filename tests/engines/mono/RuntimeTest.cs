using System;
using System.Collections.Generic;
using System.Linq;
using Railwright;
using static Checks;

/// Holds the runtime to what the C++ one gave.
sealed class RuntimeTest {
    readonly string engine;
    readonly Export export;
    readonly Conformance expected;

    public RuntimeTest(string folder, string engine) {
        this.engine = engine;
        export = Export.Load(Conformance.Read<ExportData>($"{folder}/export-{engine}.json"));
        expected = Conformance.Read<Conformance>($"{folder}/conformance-{engine}.json");
    }

    public void Run() {
        Expect(expected.railSamples.Any() && expected.takeSamples.Any() && expected.eventSamples.Any() &&
                   expected.runs.Any(),
               "there are samples of every kind");
        Array.ForEach(expected.railSamples, MatchesRail);
        Array.ForEach(expected.takeSamples, MatchesTake);
        Array.ForEach(expected.eventSamples, MatchesEvents);
        Array.ForEach(expected.runs, MatchesRunAgainAfterReset);
        VerifyFindsOnlyRealFaults();
        RefusesWhatItCannotPlay();
    }

    void SamePlace(Vec3 actual, Vec3 wanted, string kind, string name) {
        double millimetres = Vec3.Distance(actual, wanted) / export.Data.space.unit * 1000;
        Within(0.1, millimetres, kind + " position, mm", $"{name} in {engine}");
    }

    void SameFrame(Frame frame, Conformance.Sample sample, string kind, string name) {
        SamePlace(frame.position, sample.position, kind, name);
        Within(0.01, Quat.AngleApart(frame.rotation, sample.rotation), kind + " rotation, degrees", name);
        Within(0.01, frame.fovVertical - sample.fovVertical, kind + " FOV, degrees", name);
    }

    void MatchesRail(Conformance.Sample sample) {
        Rail rail = export.Rail(sample.rail);
        SamePlace(rail.PositionAtTime(sample.time), sample.atTime, "rail", sample.rail);
        SamePlace(rail.PositionAtDistance(sample.distance), sample.atDistance, "rail", sample.rail);
        SamePlace(rail.PositionAtDistance(rail.NearestDistance(sample.query)), sample.nearest, "nearest", sample.rail);
        double radians = Vec3.Distance(rail.DirectionAtDistance(sample.distance), sample.direction);
        Within(0.01, radians * 180 / Math.PI, "rail direction, degrees", sample.rail);
    }

    void MatchesTake(Conformance.Sample sample) {
        Frame frame = export.Take(sample.take).FrameAt(sample.time);
        SameFrame(frame, sample, "take", sample.take);
        Expect(frame.cut == sample.cut, "cuts match in " + sample.take);
    }

    void MatchesEvents(Conformance.Sample sample) {
        var names = export.Take(sample.take).EventsBetween(sample.from, sample.to).Select(each => each.name);
        Expect(names.SequenceEqual(sample.events.Select(each => each.name)), "events match in " + sample.take);
    }

    void MatchesRunAgainAfterReset(Conformance.Run run) {
        LiveCamera camera = export.Camera(run.camera);
        camera.World = run.balls.Any() ? new Balls(run.balls) : null;
        Action replay = () => {
            foreach (Conformance.Sample step in run.steps)
                camera.Step(step.subjectPosition, step.subjectForward, step.seconds, step.group);
        };
        AllocatesNothing(replay, run.camera);
        camera.Reset();
        foreach (Conformance.Sample step in run.steps) {
            Frame frame = camera.Step(step.subjectPosition, step.subjectForward, step.seconds, step.group);
            SameFrame(frame, step, "live", run.camera);
        }
    }

    void VerifyFindsOnlyRealFaults() {
        foreach (string problem in export.Verify(engine))
            Expect(false, problem);
        Expect(export.Verify("babylon").Count == (engine == "unity" ? 0 : 1), "only unity's space is babylon's");
        Expect(export.Verify("godot").Count == (engine == "gltf" ? 0 : 1), "only gltf's space is godot's");
        ExportData data = export.Data;
        foreach (Probe probe in new[] { data.rails[0].probes[0], data.takes[0].probes[0], data.cameras[0].probes[0] })
            probe.position.x += 0.002 * data.space.unit;
        data.takes[1].probes[0].rotation *= new Quat(new Vec3(Math.Sin(0.001), 0, 0), Math.Cos(0.001));
        Expect(export.Verify(engine).Count == 4, "verify reports each tampered probe");
    }

    void RefusesWhatItCannotPlay() {
        Refuses<KeyNotFoundException>(() => export.Take("Nobody"), "No take is called \"Nobody\"");
        Refuses<KeyNotFoundException>(() => export.Rail("Nobody"), export.Data.rails[0].name);
        Refuses<KeyNotFoundException>(() => export.Camera("Nobody"), "No camera");
        export.Data.rails[0].tables.version = 2;
        Refuses<FormatException>(() => Export.Load(export.Data), "table format");
        export.Data.version = 2;
        Refuses<FormatException>(() => Export.Load(export.Data), "The export is version 2");
        export.Data.format = "railwright";
        Refuses<FormatException>(() => Export.Load(export.Data), "not a Railwright export");
    }
}
