using System;

namespace Railwright {

enum BodyType { Fixed, Rail, Follow, Spring, Dolly }
enum AimType { Subject, Path, Point, Keys }
enum CollisionMode { Off, Snap, Smooth, Slide }

/// A camera's settings, with its places and lengths brought into the project's space.
sealed class Rig {
    /// For what needs no converting.
    public readonly CameraData data;
    public readonly EngineSpace space;
    public readonly BodyType body;
    public readonly AimType aim;
    public readonly CollisionMode collision;
    /// Null unless the body is a rail or a dolly.
    public readonly Rail rail;
    public readonly Shake shake;
    public readonly Vec3 position, target;
    public readonly double distance, height, lead, radius, sizeDistance, aimHeight, subjectHeight;

    public Rig(CameraData data, Export export) {
        this.data = data;
        space = export.Data.space;
        body = Parse<BodyType>(data.body.type);
        aim = Parse<AimType>(data.aim.type);
        collision = Parse<CollisionMode>(data.collision.mode);
        rail = body == BodyType.Rail || body == BodyType.Dolly ? export.Rail(data.body.rail) : null;
        shake = new Shake(data.shake);
        position = space.PointIn(data.body.position);
        target = space.PointIn(data.aim.target);
        distance = data.body.distance / space.unit;
        height = data.body.height / space.unit;
        lead = data.body.lead / space.unit;
        radius = data.collision.radius / space.unit;
        sizeDistance = data.lens.sizeDistance / space.unit;
        aimHeight = data.aimHeight / space.unit;
        subjectHeight = data.height / space.unit;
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
