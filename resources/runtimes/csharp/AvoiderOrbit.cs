using System;
using static Railwright.Vec3;

namespace Railwright {

/// The part of collision that is for a camera which the player turns.
sealed partial class Avoider {
    bool wasTouching;

    /// Does the work of Step for an orbit. The camera keeps to its boom, so the subject keeps its place in the picture,
    /// and nothing has to turn. It comes in as fast as it must, and unless it snaps it sees most obstacles coming and
    /// goes back out slowly. A frame of no length moves it too, so the player can look round in a pause.
    public Vec3 StepOrbit(Rig rig, ProjectWorld world, Vec3 aim, Vec3 wanted, Vec3 up, double seconds) {
        Boom boom = Begin(rig, world, aim, wanted);
        double whole = boom.Length, reach = boom.Reach();
        bool eases = started && rig.collision.mode != CollisionMode.Snap;
        // A player's turn is hard to foresee, so only a wall that is really there brings the camera all the way in.
        if (eases && seconds > 0)
            EaseAlongBoom(boom, reach, seconds, lettingOut: 20, doubt: 1.5);
        else if (eases)
            LetOutByTurning(boom, reach);

        double metres = eases || grace > 0 ? share.position.x * whole : whole;
        bool blocked = reach < metres - 1e-6;
        if (!blocked)
            hiddenFor = 0;
        bool waits = blocked && started && MayStayOut(boom, metres, seconds);
        bool lands = !waits && (blocked || !eases);
        if (lands)
            metres = reach;
        if (lands && (seconds > 0 || !eases)) {
            share = Spring.At(Right * (whole > 0 ? reach / whole : 1));
            room = Math.Min(room, share.position.x);
        }

        Vec3 next = boom.At(metres);
        double lift = LiftFor(metres, rig.collision.minDistance, whole);
        if (lift > 1e-6)
            next = world.Travel(next, up * lift, radius);
        Jumped = started && (lands || reach < whole || wasTouching) && world.Blocks(position, next, 0.9 * radius);
        wasTouching = reach < whole;
        started = true;
        last = boom;
        return position = next;
    }

    /// Whether the camera may stay `metres` along a blocked boom, because the grace period has not run out and it can
    /// get there without passing through anything.
    bool MayStayOut(Boom boom, double metres, double seconds) {
        Boom held = boom.To(boom.At(metres));
        return grace > 0 && !OutlastsGrace(ref hiddenFor, held, true, seconds) &&
               !boom.world.Blocks(position, held.wanted, radius);
    }

    /// A pause has no time in which to ease, so turning lets the camera back out instead, by the whole boom in 90
    /// degrees.
    void LetOutByTurning(Boom boom, double reach) {
        if (reach <= share.position.x * boom.Length)
            return;
        double turned = AngleBetween(boom.wanted - boom.anchor, last.wanted - last.anchor);
        share.position.x = Math.Min(share.position.x + turned / 90, reach / boom.Length);
        room = Math.Max(room, share.position.x);
    }

    /// Returns how far to lift a camera that has been drawn in to `metres`, so that it passes over the subject's head.
    static double LiftFor(double metres, double minDistance, double boomLength) {
        return Maths.Clamp(Math.Min(Math.Sqrt(2) * minDistance, boomLength) - metres, 0, minDistance);
    }
}

}
