using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// Keeps a camera out of the world's geometry.
sealed partial class Avoider {
    /// A gap in metres between the probe and any surface, so that rounding errors never put the probe inside geometry.
    public const double Skin = 0.001;
    /// How many seconds ahead the "smooth" mode probes the boom, predicted from the boom's present motion.
    static readonly double[] Foresight = { 0, 0.2, 0.45 };

    double radius, grace;
    readonly double[] blockedFor = new double[Foresight.Length];
    bool started;
    Boom last;
    Vec3 position;
    /// Where the anchor was when the camera last had a clear view of it.
    Vec3 lastSeen;
    /// `room` is the fraction of the boom's length that the camera is moving towards. `heldFor` is the seconds for
    /// which the boom has had more clearance than `room` uses.
    double room, heldFor;
    double hiddenFor;
    /// `share` holds, in x, the fraction of the boom's length at which the camera is. `offset` is how far the camera
    /// has been pushed off the boom.
    Spring share, offset;
    Chase chase;

    public Avoider() { Restart(); }

    public void Restart() {
        started = false;
        heldFor = hiddenFor = 0;
        room = 1;
        share = Spring.At(Right);
        Array.Clear(blockedFor, 0, blockedFor.Length);
    }

    public void Carry(Displacement by) {
        position = by.Of(position);
        lastSeen = by.Of(lastSeen);
        last = new Boom(last.world, by.Of(last.anchor), by.Of(last.wanted), last.radius);
        offset = new Spring { position = by.rotation * offset.position, velocity = by.rotation * offset.velocity };
        chase.Turn(by.rotation);
    }

    /// Whether the last step jumped past an obstacle instead of going around it.
    public bool Jumped { get; private set; }

    /// Returns the camera's position after collision, given the subject's aim point and the camera's desired position,
    /// `wanted`.
    public Vec3 Step(Rig rig, ProjectWorld world, Vec3 aim, Vec3 wanted, double seconds) {
        CollisionMode mode = rig.collision.mode;
        double minDistance = rig.collision.minDistance;
        Boom straight = Begin(rig, world, aim, wanted);
        if (started && mode != CollisionMode.Snap)
            Ride(straight);
        Contact? contact = straight.Probe();
        double least = Math.Min(minDistance + Math.Min(Distance(aim, straight.anchor), radius), Distance(aim, wanted));
        bool cramped = contact?.distance < least && minDistance > 0;
        Boom boom = cramped ? straight.WithRoom(least, started ? position : wanted) : straight;
        if (cramped)
            contact = boom.Probe();
        double reach = contact?.distance ?? boom.Length;
        Jumped = false;

        if (!started) {
            Jump(boom, reach);
            for (int i = 0; i < blockedFor.Length; i++)
                blockedFor[i] = contact.HasValue ? grace + 1 : 0;
            offset.position = mode == CollisionMode.Slide ? position - wanted : Zero;
        } else if (mode == CollisionMode.Snap) {
            Snap(boom, reach, seconds);
        } else if (seconds > 0 && mode == CollisionMode.Smooth && rig.kind.chases) {
            Vec3? refuge = null, seen = null;
            if (cramped)
                refuge = boom.At(reach);
            if (hiddenFor > grace)
                seen = lastSeen;
            bool hurries = hiddenFor > grace + 0.6 && world.Blocks(position, boom.anchor, 0.5 * radius);
            position = chase.Steer(position, last, straight, refuge, seen, hurries, grace, seconds);
            JumpIfLost(boom, seconds);
        } else if (seconds > 0 && mode == CollisionMode.Smooth) {
            EaseAlongBoom(straight, cramped ? 0 : reach, seconds);
            Vec3 onBoom = straight.At(share.position.x * straight.Length);
            Roll(boom, onBoom, cramped ? boom.At(reach) : onBoom, seconds);
        } else if (seconds > 0) {
            bool reacts = OutlastsGrace(ref blockedFor[0], boom, contact.HasValue, seconds);
            Roll(boom, wanted, reacts ? boom.SwingClear(contact.Value) : boom.wanted, seconds);
            offset.position = position - wanted;
        }
        if (minDistance > 0)
            KeepAway(boom, Math.Min(least, straight.Length));
        started = true;
        last = straight;
        return position;
    }

    /// Takes the frame's settings, and returns the boom from the subject to where the body wants the camera.
    Boom Begin(Rig rig, ProjectWorld world, Vec3 aim, Vec3 wanted) {
        radius = rig.collision.radius + Skin;
        grace = rig.collision.grace;
        var boom = new Boom(world, aim, wanted, radius);
        return started ? boom.Freed(last.anchor) : boom.Freed();
    }

    /// Sweeps treat the world as still, so a surface that moves with the subject, such as a lift's roof, could pass
    /// through the camera between frames. This method finds such a surface, and has it push the camera along.
    void Ride(Boom boom) {
        ProjectWorld world = boom.world;
        Vec3 carried = position + (boom.anchor - last.anchor);
        if (Distance(carried, position) == 0 || !world.Blocks(carried, position, radius))
            return;
        // A still corner between the two places blocks both ways, and leaves the line between them clear.
        bool overtaken = !world.Blocks(position, carried, radius) || world.Blocks(carried, position, 0);
        if (overtaken && hiddenFor <= 0 && !boom.Hides(carried))
            Push(world, carried, position);
    }

    /// Puts the camera where a slide between two places ends.
    void Push(ProjectWorld world, Vec3 from, Vec3 to) {
        Contact? touched;
        Vec3 pushed = world.Slide(from, to, radius, out touched);
        offset.position += pushed - position;
        position = pushed;
    }

    /// Pushes a camera that has come nearer than `least` metres back out, as far as there is room.
    void KeepAway(Boom boom, double least) {
        if (Distance(position, boom.anchor) >= least - 1e-6)
            return;
        Boom away = boom.To(boom.anchor + Unit(position - boom.anchor, boom.Direction) * least);
        if (away.Probe().HasValue)
            away = away.WithRoom(least, position);
        Push(boom.world, position, away.wanted);
    }

    /// Updates the time for which the boom has been blocked, and returns whether the camera should react. The camera
    /// reacts once an obstacle has hidden the subject for longer than the grace period.
    bool OutlastsGrace(ref double blocked, Boom boom, bool touched, double seconds) {
        if (!touched)
            blocked = 0;
        else if (grace <= 0 || blocked > grace + 1e-9 || boom.Hides(boom.wanted))
            blocked += seconds;
        return blocked > grace + 1e-9;
    }

    /// Moves the camera straight to the probe's first contact, or to the end of a clear boom, and clears any motion.
    void Jump(Boom boom, double metres) {
        Jumped = started && boom.world.Blocks(position, boom.At(metres), 0.9 * radius);
        position = boom.At(metres);
        room = boom.Length > 0 ? metres / boom.Length : 1;
        share = Spring.At(Right * room);
        offset = Spring.At(Zero);
        chase = Chase.From(room);
        lastSeen = boom.anchor;
        hiddenFor = 0;
    }

    /// During the grace period the camera may stay behind an obstacle, but only if it can reach that position without
    /// passing through geometry.
    void Snap(Boom boom, double reach, double seconds) {
        double metres = room < 1 ? Math.Min(Distance(last.anchor, position), boom.Length) : boom.Length;
        Boom held = boom.To(boom.At(metres));
        bool blocked = reach < metres - 1e-9;
        bool waits = grace > 0 && !OutlastsGrace(ref blockedFor[0], held, blocked, seconds) && blocked;
        if (waits && !boom.world.Blocks(position, held.wanted, radius))
            position = held.wanted;
        else
            Jump(boom, reach);
    }

    /// Predicts the boom `steps` steps from now, assuming that the subject keeps moving and the camera keeps swinging.
    Boom Foresee(Boom boom, double steps) {
        const double mostSwing = 50;
        double yaw = YawOf(boom.Direction);
        double swung = Math.IEEERemainder(yaw - YawOf(last.Direction, yaw), 360) * steps;
        Vec3 run = Across(boom.anchor - last.anchor, Up) * steps;
        Vec3 anchor = boom.anchor + Unit(run) * boom.To(boom.anchor + run).Reach();
        Vec3 arm = Quat.Turn(Up, Clamp(swung, -mostSwing, mostSwing)) * (boom.wanted - boom.anchor);
        return new Boom(boom.world, anchor, anchor + arm, radius);
    }

    /// Eases the camera along the boom. The camera pulls in quickly to the smallest present or predicted clearance,
    /// waits until the obstacle has passed, and then moves back out slowly.
    /// `lettingOut` is the stiffness with which it goes back out. `doubt` is the share of the boom that a prediction
    /// always leaves, for each second that it looks ahead.
    void EaseAlongBoom(Boom boom, double reach, double seconds, double lettingOut = 10, double doubt = 0) {
        const double drawingIn = 150, sharesRecoveredPerSecond = 2;
        double least = 1;
        for (int index = 0; index < Foresight.Length; index++) {
            Boom coming = index == 0 ? boom : Foresee(boom, Foresight[index] / seconds);
            double metres = index == 0 ? reach : coming.Reach();
            if (OutlastsGrace(ref blockedFor[index], coming, metres < coming.Length, seconds))
                least = Math.Min(least, Math.Max(metres / coming.Length, doubt * Foresight[index]));
        }
        // Without the tolerance, rounding errors would decide this test whenever the clearance is constant.
        heldFor = least <= room + 1e-5 ? 0 : heldFor + seconds;
        room = Math.Min(least, room + (heldFor > Foresight[1] ? sharesRecoveredPerSecond * seconds : 0));
        share.Advance(Right * room, Right * room, room < share.position.x ? drawingIn : lettingOut, seconds);
        share.position.x = Clamp(share.position.x, 0, 1);
    }

    /// Moves the camera as a sphere that slides along surfaces, pulled to `goal` by a spring. The spring acts on the
    /// offset from `origin`, so the movement of `origin` adds no lag. A camera that has lost sight of the subject
    /// detours by way of where it last saw the subject, and jumps only if that fails.
    void Roll(Boom boom, Vec3 origin, Vec3 goal, double seconds) {
        const double stiffness = 80;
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
        JumpIfLost(boom, seconds);
    }

    /// Notes whether the camera can see the anchor, and jumps if it has not for too long.
    void JumpIfLost(Boom boom, double seconds) {
        const double patience = 1.5;
        if (!boom.Hides(position)) {
            lastSeen = boom.anchor;
            hiddenFor = 0;
        } else if ((hiddenFor += seconds) > grace + patience) {
            Jump(boom, boom.Reach());
        }
    }
}

}
