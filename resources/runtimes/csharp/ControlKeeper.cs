using System;

namespace Railwright {

/// Turns a stick into a direction in the world, as the camera sees it. After a change of camera the old camera's axes
/// are kept until the stick is released or turned, so that the player walks on in the same direction.
sealed class ControlKeeper {
    const double Released = 0.2, Turned = 30;

    Quat rotation = Quat.Identity;
    /// Degrees to the left of forward, while the stick is pushed.
    double? stickAngle;
    double? keptYaw;
    double keptStickAngle;

    /// Notes the rotation of the frame on screen, and whether a change of camera began in it.
    public void See(Quat shown, bool changed) {
        if (changed && stickAngle.HasValue && !keptYaw.HasValue) {
            keptYaw = Angles.Of(rotation).yaw;
            keptStickAngle = stickAngle.Value;
        }
        rotation = shown;
    }

    /// The level direction in which to move, no longer than 1.
    public Vec3 Direction(double right, double forward) {
        double push = Maths.Hypot(right, forward), angle = Maths.Degrees(Math.Atan2(-right, forward));
        stickAngle = push > Released ? angle : (double?)null;
        if (push <= Released || Math.Abs(Math.IEEERemainder(angle - keptStickAngle, 360)) > Turned)
            keptYaw = null;
        return Vec3.Heading((keptYaw ?? Angles.Of(rotation).yaw) + angle) * Math.Min(push, 1);
    }
}

}
