using System;
using static Railwright.Maths;
using static Railwright.Quat;
using static Railwright.Vec3;

namespace Railwright {

/// Where a target belongs in the picture, and how loosely it is held there.
struct Framing {
    public double screenX, screenY, deadWidth, deadHeight, damping;
}

/// Aims a camera to keep a target at its chosen screen position, with the lens of one frame. All directions are unit
/// vectors.
struct Framer {
    readonly Framing aim;
    readonly double halfWidth, halfHeight;
    readonly Quat roll, level;

    public Framer(Framing aim, double fovVertical, double aspect, double roll, Vec3 up) {
        this.aim = aim;
        this.roll = Turn(Back, roll);
        halfHeight = Spread(fovVertical);
        halfWidth = halfHeight * aspect;
        level = Swing(up, Up, Back);
    }

    bool Remembers => aim.deadWidth > 0 || aim.deadHeight > 0 || aim.damping > 0;

    /// Returns the view direction that puts `target` at its chosen screen position.
    public Vec3 OnPlace(Vec3 target) {
        bool centred = aim.screenX == 0.5 && aim.screenY == 0.5;
        return centred && !Remembers ? target : Putting(target, aim.screenX, aim.screenY);
    }

    /// Returns the view direction after a frame in which the direction to the target changed. The frame is divided into
    /// small substeps, so the result does not depend on the frame rate.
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

    /// Returns the view direction nearest to `forward` that has the target in the dead zone.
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
