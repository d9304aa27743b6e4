namespace Railwright {

/// The latest few jolts from things that happen in the world, such as explosions. Adding one more replaces the one that
/// ends first.
sealed class Impulses {
    struct Impulse {
        public Vec3 position;
        public double strength, radius, duration, time;

        public double End => time + duration;
    }

    readonly Impulse[] impulses = new Impulse[8];
    int count;

    /// `strength` is the largest angle. `position` and `radius` are in the project's space.
    public void Add(Vec3 position, double strength, double radius, double duration, double time) {
        int slot = 0;
        for (int i = 1; i < count; i++)
            slot = impulses[i].End < impulses[slot].End ? i : slot;
        impulses[count < impulses.Length ? count++ : slot] = new Impulse {
            position = position, strength = strength, radius = radius, duration = duration, time = time,
        };
    }

    public Quat Shaken(Quat rotation, Vec3 eye, double now) {
        const double hertz = 11;
        for (int i = 0; i < count; i++) {
            double age = now - impulses[i].time;
            double closeness = 1 - Vec3.Distance(eye, impulses[i].position) / impulses[i].radius;
            if (age <= 0 || age >= impulses[i].duration || closeness <= 0)
                continue;
            double left = 1 - age / impulses[i].duration, x = age * hertz;
            double size = impulses[i].strength * Maths.Eased(closeness) * left * left;
            rotation *=
                Quat.FromAngles(size * Shake.Noise(x, 101), size * Shake.Noise(x, 102), size * Shake.Noise(x, 103) / 2);
        }
        return rotation;
    }
}

}
