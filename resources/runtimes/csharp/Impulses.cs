namespace Railwright {

/// A jolt from something that happens in the world, such as an explosion, in the project's space.
struct Impulse {
    public Vec3 position;
    /// The largest angle and the largest move, for a camera at the same place.
    public double strength, move;
    public double radius, duration, time;

    public double End => time + duration;

    /// How much of the jolt reaches a camera at a place and a time, from 0 to 1.
    public double ShareAt(Vec3 eye, double now) {
        double age = now - time, closeness = 1 - Vec3.Distance(eye, position) / radius;
        if (age <= 0 || age >= duration || !(closeness > 0))
            return 0;
        return Maths.Eased(closeness) * (1 - age / duration) * (1 - age / duration);
    }

    /// Three channels of noise, of which the last is halved.
    public Vec3 Wobbles(uint first, double now) {
        const double hertz = 11;
        double x = (now - time) * hertz;
        return new Vec3(Shake.Noise(x, 101 + first), Shake.Noise(x, 102 + first), Shake.Noise(x, 103 + first) / 2);
    }
}

/// The latest few impulses. Adding one more replaces the one that ends first.
sealed class Impulses {
    readonly Impulse[] impulses = new Impulse[8];
    int count;

    public void Add(Impulse impulse) {
        int slot = 0;
        for (int i = 1; i < count; i++)
            slot = impulses[i].End < impulses[slot].End ? i : slot;
        impulses[count < impulses.Length ? count++ : slot] = impulse;
    }

    public void Clear() { count = 0; }

    /// Jolts a frame by each impulse that is going on, but not into the game's world.
    public Frame Shaken(Frame frame, GameInput game) {
        Vec3 eye = frame.position;
        for (int i = 0; i < count; i++) {
            Impulse impulse = impulses[i];
            double share = game.shakeScale * impulse.ShareAt(eye, game.time);
            if (share <= 0)
                continue;
            if (impulse.move != 0) {
                Vec3 way = frame.rotation * impulse.Wobbles(3, game.time) * (share * impulse.move);
                frame.position = game.world.Travel(frame.position, way, frame.NearRadius);
            }
            Vec3 angles = impulse.Wobbles(0, game.time) * (share * impulse.strength);
            frame.rotation *= Quat.FromAngles(angles.x, angles.y, angles.z);
        }
        return frame;
    }
}

}
