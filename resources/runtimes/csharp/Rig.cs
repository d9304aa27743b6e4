using System;

namespace Railwright {

/// A camera's settings, with positions and lengths converted to the project's space.
sealed class Rig {
    /// The settings as exported, for the values that need no conversion.
    public readonly CameraData data;
    public readonly EngineSpace space;
    public readonly BodyKind body;
    public readonly AimType aim;
    public readonly CollisionMode collision;
    /// Each is null unless the body uses it.
    public readonly Rail rail, guide;
    public readonly Shake shake;
    public readonly Vec3 position, target;
    public readonly double distance, height, lead, shoulder, radius, sizeDistance, focus, aimHeight, subjectHeight;
    readonly Vec3 boundsCentre, boundsSize;

    /// Throws FormatException if this runtime lacks something that the camera uses.
    public Rig(CameraData data, Export export) {
        this.data = data;
        space = export.Data.space;
        body = Bodies.Named(data.body.type);
        if (body == null)
            throw new FormatException($"This runtime has no body called \"{data.body.type}\". Update it.");
        foreach (NamedData need in data.needs ?? new NamedData[0])
            if (Array.IndexOf(Bodies.KnownNeeds, need.name) < 0)
                throw new FormatException($"This runtime has no feature called \"{need.name}\". Update it.");
        aim = Parse<AimType>(data.aim.type);
        collision = Parse<CollisionMode>(data.collision.mode);
        rail = body.needsRail ? export.Rail(data.body.rail) : null;
        guide = string.IsNullOrEmpty(data.body.guide) ? null : export.Rail(data.body.guide);
        shake = new Shake(data.shake);
        position = space.PointIn(data.body.position);
        target = space.PointIn(data.aim.target);
        distance = data.body.distance / space.unit;
        height = data.body.height / space.unit;
        lead = data.body.lead / space.unit;
        shoulder = data.body.shoulder / space.unit;
        radius = data.collision.radius / space.unit;
        sizeDistance = data.lens.sizeDistance / space.unit;
        focus = data.lens.focus / space.unit;
        aimHeight = data.aimHeight / space.unit;
        subjectHeight = data.height / space.unit;
        boundsCentre = space.PointIn(data.bounds.position);
        boundsSize = data.bounds.size / space.unit;
    }

    /// The nearest point within the camera's bounds.
    public Vec3 WithinBounds(Vec3 point) {
        if (boundsSize.x <= 0 || boundsSize.y <= 0 || boundsSize.z <= 0)
            return point;
        Quat turn = Quat.Turn(Vec3.Up, data.bounds.yaw);
        Vec3 local = turn.Inverse * (point - boundsCentre);
        return boundsCentre + turn * Vec3.Max(Vec3.Min(local, boundsSize / 2), -boundsSize / 2);
    }

    static T Parse<T>(string name)
        where T : struct {
        T value;
        if (!Enum.TryParse(name, true, out value))
            throw new FormatException($"This runtime has no {typeof(T).Name} called \"{name}\". Update it.");
        return value;
    }
}

}
