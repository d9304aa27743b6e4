using System;

namespace Railwright {

/// Notices when a subject has been put somewhere else, such as by a respawn, and nobody has said so.
struct LeapDetector {
    public const double LeastMetres = 10;

    Vec3? position;
    Vec3 velocity;

    /// Notes where the subject is after a frame. Returns whether that is far from where it was, and also far from where
    /// its velocity was taking it. A frame of over 0.1 s allows more in proportion.
    public bool HasLeapt(Vec3 now, double seconds) {
        Vec3 moved = now - (position ?? now);
        double allowed = LeastMetres * Math.Max(1, seconds / 0.1);
        bool leapt = moved.Length > allowed && Vec3.Distance(moved, velocity * seconds) > allowed;
        position = now;
        if (seconds > 0)
            velocity = moved / seconds;
        return leapt;
    }

    public void Carry(Displacement by) {
        position = by.Of(position);
        velocity = by.rotation * velocity;
    }
}

}
