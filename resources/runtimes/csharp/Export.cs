using System;
using System.Collections.Generic;

namespace Railwright {

/// A loaded export. All that goes in or comes out is in the space and units of the engine that it was made for.
public sealed class Export {
    const int Version = 1, TablesVersion = 1;

    Export(ExportData data) { Data = data; }

    public ExportData Data { get; }

    /// Takes what a deserialiser made of the JSON. Throws FormatException if this runtime cannot play it.
    public static Export Load(ExportData data) {
        if (data?.format != "railwright-export")
            throw new FormatException("This is not a Railwright export: its format is not \"railwright-export\".");
        RefuseNewer("The export", data.version, Version);
        if (data.space == null || data.space.unit <= 0 || data.rails == null || data.cameras == null ||
            data.takes == null)
            throw new FormatException("The export lacks its space, rails, cameras or takes. Export it again.");
        foreach (RailData rail in data.rails)
            RefuseNewer($"The table format of rail \"{rail.name}\"", rail.tables.version, TablesVersion);
        return new Export(data);
    }

    /// Throws KeyNotFoundException for an unknown name, as Rail and Camera do.
    public Take Take(string name) => new Take(Find(Data.takes, take => take.name, "take", name), Data.fps);

    public Rail Rail(string name) => new Rail(Find(Data.rails, rail => rail.name, "rail", name), Data.space);

    /// A new live rig, with its own clock.
    public LiveCamera Camera(string name) {
        CameraData camera = Find(Data.cameras, each => each.name, "camera", name);
        return new LiveCamera(new Rig(camera, this), Data.aspect);
    }

    /// What would make cameras here differ from the editor's, in words. It is empty if all is well.
    public List<string> Verify(string engine) {
        var problems = new List<string>();
        if (SpaceOf(engine) != SpaceOf(Data.engine))
            problems.Add($"The export is for {Data.engine}, whose space is not {engine}'s. Export it for {engine}.");
        foreach (RailData data in Data.rails) {
            Rail rail = Rail(data.name);
            Check(problems, $"Rail \"{data.name}\"", data.probes,
                  probe => new Frame { position = rail.PositionAtTime(probe.time), rotation = probe.rotation });
        }
        foreach (TakeData data in Data.takes) {
            Take take = Take(data.name);
            Check(problems, $"Take \"{data.name}\"", data.probes, probe => take.FrameAt(probe.time));
        }
        foreach (CameraData data in Data.cameras) {
            LiveCamera camera = Camera(data.name);
            Check(problems, $"Camera \"{data.name}\"", data.probes,
                  probe => camera.Step(probe.subjectPosition, probe.subjectForward, probe.seconds));
        }
        return problems;
    }

    void Check(List<string> problems, string what, Probe[] probes, Func<Probe, Frame> play) {
        foreach (Probe probe in probes) {
            Frame frame = play(probe);
            double millimetres = Vec3.Distance(frame.position, probe.position) / Data.space.unit * 1000;
            double rounding = 1e-6 * probe.position.Length / Data.space.unit * 1000;
            double degrees = Quat.AngleApart(frame.rotation, probe.rotation);
            if (millimetres <= 1 + rounding && degrees <= 0.05)
                continue;
            problems.Add($"{what} is out by {millimetres:F1} mm and {degrees:F2} degrees at {probe.time:F2} s.");
            return;
        }
    }

    static string SpaceOf(string engine) {
        if (engine == "godot" || engine == "threejs")
            return "gltf";
        return engine == "babylon" ? "unity" : engine;
    }

    static void RefuseNewer(string what, int version, int known) {
        if (version > known)
            throw new FormatException($"{what} is version {version}, newer than this runtime's {known}. Update it.");
    }

    static T Find<T>(T[] items, Converter<T, string> nameOf, string kind, string name) {
        string[] names = Array.ConvertAll(items, nameOf);
        int index = Array.IndexOf(names, name);
        if (index < 0)
            throw new KeyNotFoundException($"No {kind} is called \"{name}\" among [{string.Join(", ", names)}].");
        return items[index];
    }
}

}
