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
            body.safeArea > 0 ? input.anchor + rotation * SafePartOf(rotation.Inverse * lag, input) : pivot.position;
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

    /// Returns the part of a lag, given along the camera's axes, that keeps the subject in the safe area. A small lag
    /// is kept almost whole, and a larger one is eased off, so that the camera never meets a hard limit. Each axis is
    /// eased by itself, so that a fall does not also pull the camera forwards.
    static Vec3 SafePartOf(Vec3 lag, BodyInput input) {
        const double nearing = 0.6; // Coming nearer may use this much of the room, and the rest is for the sides.
        BodySettings body = input.rig.body;
        SubjectPose subject = input.subject;
        if (body.distance <= 0)
            return new Vec3();
        double high = body.safeArea * Spread(LensNow.Vertical(input, input.rig.lens.fov)), wide = high * input.Aspect;
        double below = FreeOf(high * body.distance, subject.aimHeight);
        double above = FreeOf(high * body.distance, subject.height - subject.aimHeight);
        double beside = FreeOf(wide * body.distance, Math.Abs(body.shoulder) + subject.Radius);
        double back = Eased(lag.z, body.distance * (lag.z > 0 ? 1 : nearing * Math.Min(Math.Min(below, above), beside)),
                            body.holdHeight);
        return new Vec3(Eased(lag.x, wide * (beside * body.distance + back)),
                        Eased(lag.y, high * ((lag.y > 0 ? below : above) * body.distance + back), body.holdHeight),
                        back);
    }

    /// The share of the way to one edge of the safe area that the subject's own `extent` leaves free.
    static double FreeOf(double way, double extent) => Clamp(1 - extent / way, 0.25, 0.75);

    /// Eases a lag off, so that it never reaches `most` either way. Up to `held` metres of a negative one, which is
    /// what a jump gives, are kept whole.
    static double Eased(double metres, double most, double held = 0) {
        double whole = metres < 0 ? Math.Min(Math.Min(-metres, held), 0.75 * most) : 0;
        return (most - whole) * Math.Tanh((metres + whole) / (most - whole)) - whole;
    }
}

}
