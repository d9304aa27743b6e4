using System;
using static Railwright.Maths;

namespace Railwright {

/// Converts a take's own seconds, which are the screen's, to the seconds that pass in its world.
static class WorldTime {
    /// The integral from 0 of a rate that runs in straight lines between its keys, and is level beyond them.
    public static double At(RateKey[] keys, double seconds) {
        return keys.Length == 0 ? seconds : SinceFirstKey(keys, seconds) - SinceFirstKey(keys, 0);
    }

    static double SinceFirstKey(RateKey[] keys, double time) {
        RateKey first = keys[0], last = keys[keys.Length - 1];
        double sum = Math.Min(time - first.time, 0) * first.rate + Math.Max(time - last.time, 0) * last.rate;
        for (int i = 1; i < keys.Length; i++) {
            RateKey from = keys[i - 1], to = keys[i];
            double covered = Clamp(time - from.time, 0, to.time - from.time);
            if (covered > 0)
                sum += covered * Mix(from.rate, to.rate, covered / (to.time - from.time) / 2);
        }
        return sum;
    }
}

}
