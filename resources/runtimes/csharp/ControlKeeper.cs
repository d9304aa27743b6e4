using System;

namespace Railwright {

/// Turns a stick into a direction in the world, as the camera sees it. After a change of camera the old camera's axes
/// are kept until the stick is released or turned, or the player looks round, so that the player walks on in the same
/// direction.
sealed class ControlKeeper {
    const double Released = 0.2, Turned = 30;

    /// `ground` turns the world's up to the player's, and the camera's `rotation` is measured from it.
    Quat ground = Quat.Identity, rotation = Quat.Identity;
    /// Degrees to the left of forward, while the stick is pushed.
    double? stickAngle;
    double? keptYaw;
    double keptStickAngle;

    /// Notes the rotation of the frame on screen, and whether a change of camera began in it. `steered` is whether the
    /// player turned the live camera. The player moves at right angles to `up`.
    public void See(Quat shown, bool changed, bool steered, Vec3 up) {
        if (steered) {
            keptYaw = null;
        } else if (changed && stickAngle.HasValue && !keptYaw.HasValue) {
            keptYaw = Angles.Of(rotation).yaw;
            keptStickAngle = stickAngle.Value;
        }
        ground = Quat.Swing(Vec3.Up, up, Vec3.Back);
        rotation = ground.Inverse * shown;
    }

    /// Turns the axes with a player who has been carried round.
    public void Carry(double yaw) {
        rotation = Quat.Turn(Vec3.Up, yaw) * rotation;
        keptYaw += yaw;
    }

    /// The direction along the ground in which to move, no longer than 1.
    public Vec3 Direction(double right, double forward) {
        double push = Maths.Hypot(right, forward), angle = Maths.Degrees(Math.Atan2(-right, forward));
        stickAngle = push > Released ? angle : (double?)null;
        if (push <= Released || Math.Abs(Math.IEEERemainder(angle - keptStickAngle, 360)) > Turned)
            keptYaw = null;
        return ground * Vec3.Heading((keptYaw ?? Angles.Of(rotation).yaw) + angle) * Math.Min(push, 1);
    }
}

}
