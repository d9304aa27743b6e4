using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// Keeps a camera out of the world's geometry.
sealed class Avoider {
    /// Kept between the probe and any surface, so that rounding never puts it inside.
    const double Skin = 0.001;
    /// Seconds ahead at which "smooth" probes the boom, going by how it is moving now.
    static readonly double[] Foresight = { 0, 0.2, 0.45 };

    readonly CollisionMode mode;
    readonly double radius, grace;
    readonly double[] blockedFor = new double[Foresight.Length];
    bool started;
    Boom last;
    Vec3 position;
    /// The anchor, when the camera last had sight of it.
    Vec3 lastSeen;
    /// The share of the boom that the camera is making for, and the seconds since that last fell.
    double room, heldFor;
    double hiddenFor;
    /// The share of the boom that it is at (in x), and how far it has been pushed off the boom.
    Spring share, offset;

    public Avoider(Rig rig) {
        mode = rig.collision;
        radius = rig.radius + Skin;
        grace = rig.data.collision.grace;
    }

    /// The last step went past an obstacle, not round it.
    public bool Jumped { get; private set; }

    /// Where the camera really is, given the subject's aim point and where it wants to be.
    public Vec3 Step(ProjectWorld world, Vec3 aim, Vec3 wanted, double seconds) {
        var boom = new Boom(world, aim, wanted, radius);
        boom = started ? boom.Freed(last.anchor) : boom.Freed();
        Contact? contact = boom.Probe();
        double reach = contact?.distance ?? boom.Length;
        Jumped = false;

        if (!started) {
            Jump(boom, reach);
            for (int i = 0; i < blockedFor.Length; i++)
                blockedFor[i] = contact.HasValue ? grace + 1 : 0;
            offset.position = mode == CollisionMode.Slide ? position - wanted : Zero;
        } else if (mode == CollisionMode.Snap) {
            Snap(boom, reach, seconds);
        } else if (seconds > 0 && mode == CollisionMode.Smooth) {
            EaseAlongBoom(boom, reach, seconds);
            Vec3 onBoom = boom.At(share.position.x * boom.Length);
            Roll(boom, onBoom, onBoom, seconds);
        } else if (seconds > 0) {
            bool reacts = OutlastsGrace(0, boom, contact.HasValue, seconds);
            Roll(boom, wanted, reacts ? boom.SwingClear(contact.Value) : wanted, seconds);
            offset.position = position - wanted;
        }
        started = true;
        last = boom;
        return position;
    }

    /// Whether to react to a contact on the boom: once it has hidden the subject for longer than the grace.
    bool OutlastsGrace(int index, Boom boom, bool touched, double seconds) {
        if (!touched)
            blockedFor[index] = 0;
        else if (grace <= 0 || blockedFor[index] > grace + 1e-9 || boom.Hides(boom.wanted))
            blockedFor[index] += seconds;
        return touched && blockedFor[index] > grace + 1e-9;
    }

    /// Goes straight to the first contact, and forgets any motion.
    void Jump(Boom boom, double metres) {
        Jumped = started && boom.world.Blocks(position, boom.At(metres), 0.9 * radius);
        position = boom.At(metres);
        room = boom.Length > 0 ? metres / boom.Length : 1;
        share = Spring.At(Right * room);
        offset = Spring.At(Zero);
        lastSeen = boom.anchor;
        hiddenFor = 0;
    }

    /// It may stay out behind an obstacle only if it can get there without going through one.
    void Snap(Boom boom, double reach, double seconds) {
        double metres = room < 1 ? Math.Min(Distance(last.anchor, position), boom.Length) : boom.Length;
        Boom held = boom.To(boom.At(metres));
        bool blocked = reach < metres - 1e-9;
        bool waits = grace > 0 && !OutlastsGrace(0, held, blocked, seconds) && blocked;
        if (waits && !boom.world.Blocks(position, held.wanted, radius))
            position = held.wanted;
        else
            Jump(boom, reach);
    }

    /// The boom as it will be so many steps from now, if the subject runs on and the camera keeps swinging.
    Boom Foresee(Boom boom, double steps) {
        const double mostSwing = 50;
        double yaw = YawOf(boom.Direction);
        double swung = Math.IEEERemainder(yaw - YawOf(last.Direction, yaw), 360) * steps;
        Vec3 run = Across(boom.anchor - last.anchor, Up) * steps;
        Vec3 anchor = boom.anchor + Unit(run) * boom.To(boom.anchor + run).Reach();
        Vec3 arm = Quat.Turn(Up, Clamp(swung, -mostSwing, mostSwing)) * (boom.wanted - boom.anchor);
        return new Boom(boom.world, anchor, anchor + arm, radius);
    }

    /// Draws in quickly to the least room that there is now or soon, waits until that has passed, and lets out slowly.
    void EaseAlongBoom(Boom boom, double reach, double seconds) {
        const double drawingIn = 150, lettingOut = 10, sharesRecoveredPerSecond = 2;
        double least = 1;
        for (int index = 0; index < Foresight.Length; index++) {
            Boom coming = index == 0 ? boom : Foresee(boom, Foresight[index] / seconds);
            double metres = index == 0 ? reach : coming.Reach();
            if (OutlastsGrace(index, coming, metres < coming.Length, seconds))
                least = Math.Min(least, metres / coming.Length);
        }
        // With some slack, or rounding would decide whenever the room stays as it is.
        heldFor = least <= room + 1e-5 ? 0 : heldFor + seconds;
        room = Math.Min(least, room + (heldFor > Foresight[1] ? sharesRecoveredPerSecond * seconds : 0));
        share.Advance(Right * room, Right * room, room < share.position.x ? drawingIn : lettingOut, seconds);
        share.position.x = Clamp(share.position.x, 0, 1);
    }

    /// Moves the camera as a ball, sprung to `goal` from a frame that rides on `origin`, so that it has no lag of its
    /// own. A ball that has lost the subject goes round by where it last saw it, and jumps only if that fails.
    void Roll(Boom boom, Vec3 origin, Vec3 goal, double seconds) {
        const double stiffness = 80, patience = 1.5;
        if (hiddenFor > grace && boom.world.Blocks(position, goal, radius)) {
            double metres = Math.Min(Distance(position, goal) + 0.5, Distance(position, lastSeen));
            goal = position + Unit(lastSeen - position) * metres;
        }
        offset.Advance(goal - origin, goal - origin, stiffness, seconds);
        Contact? touched;
        position = boom.world.Slide(position, origin + offset.position, radius, out touched);
        offset.position = position - origin;
        if (touched.HasValue)
            offset.velocity += touched.Value.normal * Math.Max(0, -Dot(offset.velocity, touched.Value.normal));
        if (!boom.Hides(position)) {
            lastSeen = boom.anchor;
            hiddenFor = 0;
        } else if ((hiddenFor += seconds) > grace + patience) {
            Jump(boom, boom.Reach());
        }
    }
}

}
