using System;
using System.Collections.Generic;

namespace Railwright {

/// What the game has told a director about the subjects. It takes the engine's space, and gives the project's.
sealed class Cast {
    public struct Pose {
        public Vec3 feet, facing;
        /// Null unless the game has given one.
        public double? height;
    }

    sealed class Entry {
        public SubjectData data;
        public Pose start;
    }

    /// The names of those who have teleported since the last step.
    public readonly List<string> teleported;
    readonly EngineSpace space;
    readonly Latest<Dictionary<string, Entry>> exported;
    readonly Dictionary<string, Pose> placed;

    public Cast(Export export) {
        space = export.Data.space;
        exported = export.Revision.Follow(() => EntriesOf(export.Data.subjects));
        placed = new Dictionary<string, Pose>(exported.Value.Count);
        teleported = new List<string>(exported.Value.Count);
    }

    public void Place(string name, Vec3 position, Vec3 forward, double? height) {
        if (height.HasValue && !(height > 0 && height < double.PositiveInfinity))
            throw new ArgumentException($"The height of \"{name}\" must be a number above 0, not {height}.");
        Pose before, pose = PoseIn(position, forward);
        placed.TryGetValue(name, out before);
        pose.height = height / space.unit ?? before.height;
        placed[name] = pose;
    }

    /// Returns false if the export has no such subject.
    public bool Teleport(string name) {
        bool known = exported.Value.ContainsKey(name);
        if (known && !teleported.Contains(name))
            teleported.Add(name);
        return known;
    }

    /// Where the game has put a subject, or else where it starts.
    public Pose PoseOf(string name) {
        Pose pose;
        return placed.TryGetValue(name, out pose) ? pose : EntryOf(name)?.start ?? pose;
    }

    /// Returns a subject's aim point, or null if neither the game nor the export has the subject. `aimHeight` is in the
    /// engine's units, and takes the place of the subject's own.
    public Vec3? AimPointOf(string name, double? aimHeight = null) {
        SubjectData data = EntryOf(name)?.data;
        if (data == null && !placed.ContainsKey(name))
            return null;
        Pose pose = PoseOf(name);
        double metresInUnit = pose.height / data?.height ?? 1 / space.unit;
        return pose.feet + Vec3.Up * ((aimHeight ?? data?.aimHeight ?? 0) * metresInUnit);
    }

    Entry EntryOf(string name) {
        Entry entry;
        exported.Value.TryGetValue(name, out entry);
        return entry;
    }

    Dictionary<string, Entry> EntriesOf(SubjectData[] subjects) {
        var entries = new Dictionary<string, Entry>();
        foreach (SubjectData data in subjects)
            entries[data.name] = new Entry { data = data, start = PoseIn(data.position, data.forward) };
        return entries;
    }

    Pose PoseIn(Vec3 position, Vec3 forward) {
        return new Pose { feet = space.PointIn(position), facing = space.DirectionIn(forward) };
    }
}

}
