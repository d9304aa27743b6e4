using static Railwright.Vec3;

namespace Railwright {

/// A turn about the vertical, followed by a move, in the project's space.
struct Displacement {
    public static readonly Displacement None = new Displacement(0, Zero);

    public readonly double yaw;
    public readonly Quat rotation;
    public readonly Vec3 offset;

    /// How far the centre of the turn goes, if About gave one.
    readonly Vec3 move;

    Displacement(double yaw, Vec3 offset, Vec3 move = default(Vec3)) {
        this.move = move;
        this.yaw = yaw;
        this.offset = offset;
        rotation = Quat.Turn(Up, yaw);
    }

    /// Returns the displacement that turns by `yaw` degrees about `centre`, and moves `centre` by `move`.
    public static Displacement About(Vec3 centre, Vec3 move, double yaw) {
        return new Displacement(yaw, centre + move - Quat.Turn(Up, yaw) * centre, move);
    }

    /// The move of the centre alone.
    public Displacement Unturned => new Displacement(0, move, move);

    public Vec3 Of(Vec3 point) => rotation * point + offset;
    public Vec3? Of(Vec3? point) => point.HasValue ? Of(point.Value) : point;
    public Spring Of(Spring spring) => new Spring { position = Of(spring.position),
                                                    velocity = rotation * spring.velocity };
    public Vec3 Undo(Vec3 point) => rotation.Inverse * (point - offset);

    public Frame Of(Frame frame) {
        frame.position = Of(frame.position);
        frame.rotation = rotation * frame.rotation;
        return frame;
    }

    /// Turns a tilt, which takes the world's up to a camera's.
    public Quat OfTilt(Quat tilt) => rotation * tilt * rotation.Inverse;

    /// Returns the displacement that does `first` and then this one.
    public Displacement After(Displacement first) => new Displacement(yaw + first.yaw, Of(first.offset));
}

}
