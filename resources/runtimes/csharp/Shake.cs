using System;

namespace Railwright {

/// Camera shake. It depends only on the time, so it is the same at any frame rate.
static class Shake {
    /// The degrees and the hertz of each ShakePreset.
    static readonly double[] Sizes = { 0, 0.25, 0.7, 1.1, 2.4 }, Rates = { 0, 0.3, 0.6, 1.7, 3.5 };

    /// The shake's turn, with its angles multiplied by `scale`.
    public static Quat At(ShakeSettings shake, double time, double scale) {
        if (shake.preset == ShakePreset.None)
            return Quat.Identity;
        Vec3 angles = Wobbles(shake, 0, time) * (Sizes[(int)shake.preset] * scale);
        return Quat.FromAngles(angles.x, angles.y, angles.z);
    }

    /// How far the shake moves the camera, along the camera's own axes.
    public static Vec3 OffsetAt(ShakeSettings shake, double time) => Wobbles(shake, 3, time) * shake.move;

    /// Three channels, of which the last is halved. Channels 0 to 2 turn the camera, and 3 to 5 move it.
    static Vec3 Wobbles(ShakeSettings shake, uint first, double time) {
        return new Vec3(Wobble(shake, first, time), Wobble(shake, first + 1, time), Wobble(shake, first + 2, time) / 2);
    }

    static double Wobble(ShakeSettings shake, uint channel, double time) {
        uint stream = unchecked((uint)shake.seed * 6 + 2 * channel);
        double x = time * Rates[(int)shake.preset] + 0.37 * channel;
        return shake.strength * (Noise(x, stream) + 0.3 * Noise(2.7 * x, stream + 1));
    }

    /// Gradient noise from -1 to 1, with about one oscillation for each unit of `x`.
    public static double Noise(double x, uint stream) {
        long cell = (long)Math.Floor(x);
        double u = x - cell;
        double blend = u * u * u * (10 + u * (6 * u - 15));
        return 2 * (Slope(cell, stream) * u * (1 - blend) + Slope(cell + 1, stream) * (u - 1) * blend);
    }

    static double Slope(long cell, uint stream) {
        unchecked {
            uint hash = (uint)cell * 0x9E3779B1 + stream * 0x85EBCA77;
            hash = (hash ^ (hash >> 16)) * 0x7FEB352D;
            hash = (hash ^ (hash >> 15)) * 0x846CA68B;
            return (hash ^ (hash >> 16)) / 2147483648.0 - 1;
        }
    }
}

}
