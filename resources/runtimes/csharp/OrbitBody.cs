using System;
using static Railwright.Maths;

namespace Railwright {

/// A camera that the player turns round its subject. The turn is immediate, and a spring follows the subject.
sealed class OrbitBody : CameraBody {
    bool started;
    Spring pivot;
    Vec3 lastAim;

    public override Mount Step(BodyInput input) {
        BodySettings body = input.rig.body;
        ViewState view = input.view;
        Vec3 aim = input.AimPoint, before = pivot.position;
        if (started) {
            pivot.Advance(lastAim, aim, body.stiffness, input.seconds);
            pivot.LimitLag(lastAim, aim, body.maxLag, input.seconds);
            if (body.leash > 0 && !input.game.lockedOn.HasValue)
                Drag(body, view, pivot.position - before);
        } else {
            pivot = Spring.At(aim);
        }
        lastAim = aim;
        started = true;

        Quat rotation = view.tilt * Quat.FromAngles(view.yaw, view.pitch);
        Vec3 lag = pivot.position - input.anchor;
        Vec3 centre =
            body.safeArea > 0 ? input.anchor + lag * SafeShareOf(rotation.Inverse * lag, input) : pivot.position;
        Vec3 arm = rotation * new Vec3(body.shoulder, 0, body.distance);
        return new Mount {
            position = centre + arm, forward = rotation.Forward, up = view.tilt * Vec3.Up,
            ideal = aim + arm,       velocity = pivot.velocity,  yaw = view.yaw,
            pitch = view.pitch,
        };
    }

    public override void Restart() { started = false; }

    public override void Carry(Displacement by) {
        pivot = by.Of(pivot);
        lastAim = by.Of(lastAim);
    }

    /// Turns the view as if the camera were pulled along on a rope, by a pivot that has just moved by `moved`.
    static void Drag(BodySettings body, ViewState view, Vec3 moved) {
        const double shortestRope = 0.5;
        Vec3 seen = Quat.Turn(Vec3.Up, -view.yaw) * (view.tilt.Inverse * moved);
        double rope = Math.Max(body.distance, shortestRope);
        view.yaw += body.leash * Degrees(Math.Atan2(-seen.x, Math.Abs(rope - seen.z)));
    }

    /// Returns the share of a lag, given along the camera's axes, that keeps the subject in the safe area. A small lag
    /// is kept whole, and a larger one is eased off, so that the camera never meets a hard limit.
    static double SafeShareOf(Vec3 lag, BodyInput input) {
        const double easedFrom = 0.6;
        BodySettings body = input.rig.body;
        SubjectPose subject = input.subject;
        if (body.distance <= 0)
            return 0;
        double high = body.safeArea * Spread(LensNow.Vertical(input, input.rig.lens.fov));
        double vertical = Math.Max(RoomUsed(lag.y, lag.z, high, body.distance, subject.aimHeight),
                                   RoomUsed(-lag.y, lag.z, high, body.distance, subject.height - subject.aimHeight));
        double sideways = RoomUsed(Math.Abs(lag.x), lag.z, high * input.Aspect, body.distance,
                                   Math.Abs(body.shoulder) + subject.Radius);
        double used = Math.Max(Math.Max(vertical, sideways), lag.z / body.distance);
        if (used <= easedFrom)
            return 1;
        return (easedFrom + (1 - easedFrom) * Math.Tanh((used - easedFrom) / (1 - easedFrom))) / used;
    }

    /// How much of the room up to one edge of the safe area a lag uses. The subject's own `extent` takes a part of it.
    static double RoomUsed(double aside, double back, double slope, double distance, double extent) {
        double whole = slope * distance;
        return (aside - slope * back) / Clamp(whole - extent, whole / 4, whole * 3 / 4);
    }
}

}
