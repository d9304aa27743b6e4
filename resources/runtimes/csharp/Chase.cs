using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// Smooth collision for a chase camera. The camera is a body with momentum, which steers for a clear place on its boom
/// and brakes before it meets a surface. Its acceleration changes at a limited rate, so it does not jerk.
struct Chase {
    const double Margin = 1;
    static readonly double[] SecondsAhead = { 0, 0.5, 1.4 };

    /// `share` is the fraction of the boom's length that the camera steers for. `drop` is the fraction of the boom's
    /// rise that it gives up, to pass under something.
    double share, drop;
    double blockedFor;
    bool moving;
    Vec3 velocity, acceleration, wantedVelocity, wantedAcceleration, anchorVelocity;

    public static Chase From(double share) => new Chase { share = share };

    public void Turn(Quat rotation) {
        velocity = rotation * velocity;
        acceleration = rotation * acceleration;
        wantedVelocity = rotation * wantedVelocity;
        wantedAcceleration = rotation * wantedAcceleration;
        anchorVelocity = rotation * anchorVelocity;
    }

    /// Returns the camera's position after a frame. `refuge` is where to go if the boom has no room, and `lastSeen` is
    /// given if the subject is hidden. A camera that `hurries` goes there even if that means a jerk.
    public Vec3 Steer(Vec3 position, Boom last, Boom boom, Vec3? refuge, Vec3? lastSeen, bool hurries, double grace,
                      double seconds) {
        const double stiffness = 9, damping = 6, furthestPull = 2, mostJerk = 88;
        Vec3 nowWanted = (boom.wanted - last.wanted) / seconds;
        Vec3 run = (boom.anchor - last.anchor) / seconds;
        if (!moving) {
            moving = true;
            anchorVelocity = run;
            wantedVelocity = nowWanted;
            velocity = Lerp(run, nowWanted, share);
        }
        Vec3 speedingUp = (nowWanted - wantedVelocity) / seconds;
        anchorVelocity = Lerp(run, anchorVelocity, Math.Exp(-seconds / 0.1));
        Plan(boom, grace, seconds);

        double gain = Math.Min(1, 0.1 / seconds); // At full gain, a very long frame would overshoot.
        Vec3 goalBefore = Goal(boom, refuge, lastSeen) - Lerp(anchorVelocity, nowWanted, share) * seconds;
        Vec3 lag = Lerp(anchorVelocity, wantedVelocity, share) - velocity;
        Vec3 pull = speedingUp * share +
                    (Limited(goalBefore - position, furthestPull) * (stiffness * gain) + lag * damping) * gain;
        Vec3 push = Braked(pull, position, boom, velocity * 0.5, gain);
        push = Braked(push, position, boom, velocity * 0.6 + pull * 0.1, gain);
        if (hurries)
            push = (Unit(lastSeen.Value - position) * (anchorVelocity.Length + 4) - velocity) * (16 * gain);
        double bodysChange = Distance(speedingUp, wantedAcceleration) * share * share;
        acceleration +=
            Limited(push - acceleration, Math.Max(mostJerk * (hurries ? 100 : 1) * seconds, 1.01 * bodysChange));
        velocity += acceleration * seconds;
        Contact? touched;
        position = boom.world.Slide(position, position + velocity * seconds, boom.radius, out touched);
        if (touched.HasValue) {
            velocity = AtLeast(velocity, touched.Value.normal, 0);
            acceleration = AtLeast(acceleration, touched.Value.normal, 0);
        }
        wantedVelocity = nowWanted;
        wantedAcceleration = speedingUp;
        return position;
    }

    static Vec3 Limited(Vec3 v, double most) => v.Length > most? Unit(v) * most : v;
    static Vec3 AtLeast(Vec3 v, Vec3 normal, double least) => v + normal * Math.Max(least - Dot(v, normal), 0);

    static double RoomAlong(Boom boom, Vec3 anchor, Vec3 way) {
        Contact? contact = boom.world.Sweep(anchor, anchor + way, boom.radius);
        return contact.HasValue ? Math.Max(contact.Value.distance - Margin, 0) / Math.Max(way.Length, 0.3) : 1;
    }

    /// Probes the boom as it is and as it is about to be, and chooses how much of its length and its rise to keep.
    void Plan(Boom boom, double grace, double seconds) {
        const double mostSwing = 30, comfortable = 2.6, recovery = 0.12, moment = 0.05;
        Vec3 arm = boom.wanted - boom.anchor;
        double yaw = YawOf(Unit(arm));
        Vec3 soon = arm + (wantedVelocity - anchorVelocity) * moment;
        double swingRate = Math.IEEERemainder(YawOf(Unit(soon), yaw) - yaw, 360) / moment;
        double room = 1, levelRoom = 1;
        foreach (double ahead in SecondsAhead) {
            Boom run = boom.To(boom.anchor + Across(anchorVelocity, Up) * ahead);
            Vec3 anchor = ahead > 0 ? run.At(run.Reach()) : boom.anchor;
            Vec3 coming = Quat.Turn(Up, Clamp(swingRate * ahead, -mostSwing, mostSwing)) * arm;
            double found = RoomAlong(boom, anchor, coming);
            room = Math.Min(room, found);
            if (found < 1)
                levelRoom = Math.Min(levelRoom, RoomAlong(boom, anchor, Across(coming, Up)));
        }
        blockedFor = room < 1 ? blockedFor + seconds : 0;
        bool reacts = blockedFor > grace + 1e-9;
        bool ducks = reacts && levelRoom > room + 0.15;
        drop = Clamp(drop + (ducks ? 3 : -1) * seconds, 0, 1);
        double allowed = reacts ? Math.Max(ducks ? levelRoom : room, comfortable / boom.Length) : 1;
        share = Math.Min(Math.Min(allowed, share + recovery * seconds), 1);
    }

    Vec3 Goal(Boom boom, Vec3? refuge, Vec3? lastSeen) {
        Vec3 arm = boom.wanted - boom.anchor;
        Boom planned = boom.To(boom.anchor + (arm - Up * (arm.y * drop)) * share);
        Contact? contact = share < 1 || refuge.HasValue ? planned.Probe() : null;
        Vec3 goal = planned.wanted;
        if (contact.HasValue)
            goal = refuge ?? planned.SwingClear(contact.Value);
        return lastSeen.HasValue ? Lerp(goal, lastSeen.Value, 0.45) : goal;
    }

    /// Adds to an acceleration as much as it takes to stop short of a surface that lies within `way` of the camera.
    Vec3 Braked(Vec3 push, Vec3 position, Boom boom, Vec3 way, double gain) {
        const double hardest = 15;
        Contact? contact = boom.world.Sweep(position, position + way, boom.radius);
        if (!contact.HasValue)
            return push;
        Vec3 normal = contact.Value.normal;
        double gap = Math.Max(-Dot(Unit(way), normal) * contact.Value.distance - 0.1, 0);
        return AtLeast(push, normal, Math.Min((-10 * Dot(velocity, normal) - 12 * gap) * gain, hardest));
    }
}

}
