using System;
using System.Collections.Generic;
using System.Linq;

namespace Railwright {

/// A loaded export. All arguments and results are in the space and units of the engine that the export was made for.
public sealed class Export {
    const int Version = 2, TablesVersion = 1;

    /// This also counts the updates of single takes, which leave the cameras' settings alone.
    readonly Revision takesRevision;

    Export(ExportData data) {
        Data = data;
        Revision = new Revision(Warn);
        takesRevision = new Revision(Warn);
    }

    /// Raised with a message when an update lacks something that is in use, which then keeps its old settings.
    public event Action<string> Warned;

    public ExportData Data { get; private set; }

    internal Revision Revision { get; }

    /// Makes an export from deserialised JSON, and fills in the frames of its compact takes. Throws FormatException if
    /// this runtime cannot play the export.
    public static Export Load(ExportData data) {
        if (data?.format != "railwright-export")
            throw new FormatException("This is not a Railwright export: its format is not \"railwright-export\".");
        RefuseNewer("The export", data.version, Version);
        if (data.space == null || data.space.unit <= 0 || data.rails == null || data.cameras == null ||
            data.takes == null)
            throw new FormatException("The export lacks its space, rails, cameras or takes. Export it again.");
        foreach (RailData rail in data.rails)
            RefuseNewer($"The table format of rail \"{rail.name}\"", rail.tables.version, TablesVersion);
        foreach (TakeData take in data.takes)
            Prepare(take, data.fps);
        return new Export(data);
    }

    /// Returns the take called `name`. Throws KeyNotFoundException for an unknown name, as the next four do.
    public Take Take(string name) {
        return new Take(this, takesRevision.Follow(() => Find(Data.takes, take => take.name, "take", name)));
    }

    public Rail Rail(string name) => new Rail(this, () => Find(Data.rails, rail => rail.name, "rail", name));

    /// A subject as the project stages it. A take's Cast has what each does in that take.
    public Subject Subject(string name) => SubjectAmong(() => Data.subjects, name);

    /// Creates a live camera, with its own clock. Throws FormatException if this runtime cannot play it.
    public LiveCamera Camera(string name) => new LiveCamera(FollowRig(name), Data);

    /// Creates a director, with its own clock. Throws FormatException if this runtime cannot play one of its cameras.
    public LiveDirector Director(string name) {
        return new LiveDirector(this, Revision.Follow(() => Find(Data.directors, each => each.name, "director", name)));
    }

    /// Takes a newer export of the same project, for the same engine. Everything that has been made from this object
    /// carries on from its present state, with the new settings. Whatever the newer export lacks keeps its old ones.
    /// The new settings replace any that SetSetting has changed.
    public void Update(ExportData data) {
        string problem = ProblemWithEngine(Load(data).Data.engine, Data.engine);
        if (problem != null)
            throw new FormatException(problem);
        data.takes = Merged(Data.takes, data.takes);
        Data = data;
        Revision.number++;
        takesRevision.number++;
    }

    /// Adds a take, or replaces the one of that name.
    public void UpdateTake(TakeData take, double fps) {
        Prepare(take, fps);
        Data.takes = Merged(Data.takes, take);
        takesRevision.number++;
    }

    /// Describes each problem that would make cameras here differ from the editor's. The list is empty if all is well.
    public List<string> Verify(string engine) {
        var problems = new List<string>();
        string wrongEngine = ProblemWithEngine(Data.engine, engine);
        if (wrongEngine != null)
            problems.Add(wrongEngine);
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
            try {
                LiveCamera camera = Camera(data.name);
                Check(problems, $"Camera \"{data.name}\"", data.probes,
                      probe => camera.Step(probe.subjectPosition, probe.subjectForward, probe.seconds));
            } catch (FormatException error) {
                problems.Add($"Camera \"{data.name}\" cannot be played live. {error.Message}");
            }
        }
        return problems;
    }

    internal Latest<Rig> FollowRig(string name) {
        return Revision.Follow(() => new Rig(Find(Data.cameras, each => each.name, "camera", name), this));
    }

    internal Latest<Subject[]> FollowCast(Func<SubjectData[]> among) {
        return takesRevision.Follow(() => Array.ConvertAll(among(), each => SubjectAmong(among, each.name)));
    }

    internal Latest<Anchoring> FollowAnchoring(Take take) => takesRevision.Follow(() => new Anchoring(take,
                                                                                                      Data.space));

    internal void Warn(string message) { Warned?.Invoke(message); }

    Subject SubjectAmong(Func<SubjectData[]> among, string name) {
        return new Subject(this, takesRevision.Follow(() => Find(among(), each => each.name, "subject", name)));
    }

    static void Prepare(TakeData take, double fps) {
        Array.ForEach(take.stretches, Stretch.Check);
        take.frames = PackedFrames.FramesOf(take, fps);
        take.fps = fps;
        // A deserialiser leaves 0 in each frame that lacks a time scale. A take that does stop the world has keys.
        if (take.timeScale.Length == 0 && Array.TrueForAll(take.frames, frame => frame.timeScale == 0))
            for (int i = 0; i < take.frames.Length; i++)
                take.frames[i].timeScale = 1;
    }

    static TakeData[] Merged(TakeData[] older, params TakeData[] newer) {
        return older.Where(old => newer.All(take => take.name != old.name)).Concat(newer).ToArray();
    }

    static string ProblemWithEngine(string exported, string wanted) {
        if (Engines.SpaceOf(wanted) == Engines.SpaceOf(exported))
            return null;
        return $"The export is for {exported}, whose space is not {wanted}'s. Export it for {wanted}.";
    }

    void Check(List<string> problems, string what, Probe[] probes, Func<Probe, Frame> play) {
        foreach (Probe probe in probes.Where(each => !each.guard)) {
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
