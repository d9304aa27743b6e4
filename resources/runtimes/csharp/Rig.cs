using System;
using System.Linq;

namespace Railwright {

/// One camera's settings, with its keys, its rails and the sizes of its subjects, all in the project's space.
sealed class Rig : CameraSettings {
    public struct GroupEntry {
        public string name;
        /// Null if the export lacks the subject.
        public double? height;
    }

    public readonly CameraData data;
    public readonly BodyKind kind;
    /// Each is null unless the body uses it.
    public readonly Rail rail, guide;
    public readonly CurveKey[] pairing;
    public readonly CameraCurves curves;
    public readonly AimTargetData[] targets;
    public readonly double subjectHeight, aimHeight;
    /// The others to keep in frame.
    public readonly GroupEntry[] group;
    /// A bound setting holds its binding's value from one step to the next.
    public readonly Binding[] bindings;

    /// Throws FormatException if this runtime lacks something that the camera uses.
    public Rig(CameraData data, Export export) : base(data, export.Data.space) {
        foreach (NamedData need in data.needs)
            if (Array.IndexOf(Bodies.KnownNeeds, need.name) < 0)
                throw new FormatException($"This runtime has no feature called \"{need.name}\". Update it.");
        EngineSpace space = export.Data.space;
        this.data = data;
        kind = Bodies.Kinds[(int)body.type];
        rail = kind.needsRail ? export.Rail(body.rail) : null;
        guide = string.IsNullOrEmpty(body.guide) ? null : export.Rail(body.guide);
        pairing = data.body.pairing;
        curves = data.curves;
        targets = Array.ConvertAll(data.aim.targets, each => each.At(space.PointIn(each.target)));
        subjectHeight = data.height / space.unit;
        aimHeight = data.aimHeight / space.unit;
        group = data.aim.group
                    .Where(
                        _ => aim.type == AimType.Subject)
                    .Select(each => EntryOf(each, export))
                    .ToArray();
        if (data.bindings.Length > Binding.MostInCamera)
            throw new FormatException($"Camera \"{data.name}\" has more than {Binding.MostInCamera} bindings.");
        bindings = Array.ConvertAll(data.bindings, each => new Binding(each, this, space.unit));
    }

    public bool HasSubject => !string.IsNullOrEmpty(data.subject);
    public bool Tilts => aim.up == AimUp.Subject && kind.trails;

    /// Whether the camera goes wherever its subject goes, with no rail.
    public bool Follows => kind.needsSubject && !kind.needsRail;

    /// Does the work of Set for a game, whose value a binding must not forget.
    public bool SetOwn(string key, double value) {
        if (!Set(key, value))
            return false;
        foreach (Binding binding in bindings)
            if (binding.data.setting == key)
                binding.NoteOwn(value);
        return true;
    }

    /// Whether the camera's clock starts again each time that it is put on screen.
    public bool HasOwnClock => kind.ridesByTime || targets.Length > 0 || curves.HasKeys;

    /// Whether the camera starts afresh when its own subject teleports.
    public bool DependsOnSubject => kind.needsSubject || aim.type == AimType.Subject || lens.sizeDistance > 0 ||
                                    collision.mode != CollisionMode.Off;

    public bool HasBounds => bounds.size.x > 0 && bounds.size.y > 0 && bounds.size.z > 0;

    /// The nearest point within the camera's bounds.
    public Vec3 WithinBounds(Vec3 point) {
        if (!HasBounds)
            return point;
        Quat turn = Quat.Turn(Vec3.Up, bounds.yaw);
        Vec3 local = turn.Inverse * (point - bounds.position);
        return bounds.position + turn * Vec3.Max(Vec3.Min(local, bounds.size / 2), -bounds.size / 2);
    }

    static GroupEntry EntryOf(NamedData member, Export export) {
        SubjectData subject = Array.Find(export.Data.subjects, each => each.name == member.name);
        return new GroupEntry { name = member.name, height = subject?.height / export.Data.space.unit };
    }
}

}
