using System;
using static Railwright.Vec3;

namespace Railwright {

/// A camera that a critically damped spring pulls towards the place where a follow camera would be.
sealed class SpringBody : CameraBody {
    bool swinging;
    double? goalYaw;

    /// Moves the goal round the subject. It stays straight behind, except that it swings at a limited rate after a
    /// subject that has turned back on the camera. With smooth collision it always has that limit.
    double SwingGoal(BodyInput input) {
        const double degreesPerSecond = 65, turnedBack = -0.5;
        double most = degreesPerSecond * input.seconds;
        double yaw = goalYaw ?? input.subject.yaw;
        if (input.before.HasValue && !swinging && Math.Abs(input.subject.yaw - yaw) > most) {
            bool eases = input.rig.collision.mode == CollisionMode.Smooth;
            Vec3 toSubject = input.view.tilt.Inverse * (input.subject.feet - input.before.Value.position);
            Vec3 ahead = Across(toSubject, Up) * input.rig.body.distance;
            swinging = eases || Dot(ahead, Heading(input.subject.yaw)) < turnedBack * ahead.Length;
            if (swinging && !eases)
                yaw = YawOf(Unit(ahead));
        }
        double gap = swinging ? Math.IEEERemainder(input.subject.yaw - yaw, 360) : 0;
        swinging = Math.Abs(gap) > most;
        goalYaw = swinging ? yaw + Math.Sign(gap) * most : input.subject.yaw;
        return goalYaw.Value;
    }

    public override Mount Step(BodyInput input) {
        BodySettings settings = input.rig.body;
        Mount mount = FollowBody.Behind(input, SwingGoal(input));
        if (!input.before.HasValue)
            return mount;
        Spring spring = input.before.Value.Spring;
        if (settings.integrator == BodyIntegrator.Euler)
            spring.AdvanceEuler(mount.ideal, settings.stiffness, input.seconds);
        else
            spring.Advance(input.before.Value.ideal, mount.ideal, settings.stiffness, input.seconds);
        spring.LimitLag(input.before.Value.ideal, mount.ideal, settings.maxLag, input.seconds);
        mount.Spring = spring;
        return mount;
    }

    public override void Carry(Displacement by) { goalYaw += by.yaw; }

    public override void Restart() {
        swinging = false;
        goalYaw = null;
    }
}

}
