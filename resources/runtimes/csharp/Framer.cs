using System;
using static Railwright.Maths;
using static Railwright.Quat;
using static Railwright.Vec3;

namespace Railwright {

/// Puts a target on its place in the picture, at one frame's lens. Directions are of unit length.
struct Framer {
    readonly AimData aim;
    readonly double halfWidth, halfHeight;
    readonly Quat roll, level;

    public Framer(AimData aim, double fovVertical, double aspect, double roll, Vec3 up) {
        this.aim = aim;
        this.roll = Turn(Back, roll);
        halfHeight = Spread(fovVertical);
        halfWidth = halfHeight * aspect;
        level = Swing(up, Up, Back);
    }

    bool Remembers => aim.deadWidth > 0 || aim.deadHeight > 0 || aim.damping > 0;

    /// The way to look that puts `target` on its place.
    public Vec3 OnPlace(Vec3 target) {
        bool centred = aim.screenX == 0.5 && aim.screenY == 0.5;
        return centred && !Remembers ? target : Putting(target, aim.screenX, aim.screenY);
    }

    /// The way to look after a frame in which the target went from one direction to another. It goes in small steps
    /// of its own, so the frame rate does not show.
    public Vec3 Advance(Vec3 forward, Vec3 targetBefore, Vec3 target, double seconds) {
        if (!Remembers)
            return OnPlace(target);
        double steps = Clamp(Math.Ceiling(seconds * 120 - 1e-6), 1, 240);
        for (int step = 0; step < steps; step++) {
            Vec3 before = IntoDeadZone(forward, Unit(Lerp(targetBefore, target, step / steps), target));
            Vec3 after = IntoDeadZone(forward, Unit(Lerp(targetBefore, target, (step + 1) / steps), target));
            forward = Unit(Spring.LagBehind(forward, before, after, aim.damping, seconds / steps), target);
        }
        return forward;
    }

    Vec3 Putting(Vec3 target, double x, double y) {
        Vec3 seen = roll * Unit(new Vec3((2 * x - 1) * halfWidth, (1 - 2 * y) * halfHeight, -1));
        Vec3 to = level * target;
        double pitch = Degrees(Math.Asin(Clamp(to.y / Hypot(seen.y, seen.z), -1, 1)) - Math.Atan2(seen.y, -seen.z));
        double yaw = YawOf(to) - YawOf(Turn(Right, pitch) * seen);
        return level.Inverse * FromAngles(yaw, pitch).Forward;
    }

    /// The nearest way to look that has the target in the dead zone.
    Vec3 IntoDeadZone(Vec3 forward, Vec3 target) {
        Vec3 seen = (LookAlong(level * forward, Up) * roll).Inverse * (level * target);
        double depth = Math.Max(-seen.z, 1e-6);
        return Putting(target, Within((1 + seen.x / depth / halfWidth) / 2, aim.screenX, aim.deadWidth),
                       Within((1 - seen.y / depth / halfHeight) / 2, aim.screenY, aim.deadHeight));
    }

    static double Within(double value, double middle, double size) => Clamp(value, middle - size / 2,
                                                                            middle + size / 2);
}

}
