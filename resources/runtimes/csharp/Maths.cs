using System;

namespace Railwright {

/// Angles are in degrees throughout.
static class Maths {
    public static double Radians(double angle) => angle * (Math.PI / 180);
    public static double Degrees(double angle) => angle * (180 / Math.PI);
    public static bool IsFinite(double value) => !double.IsNaN(value) && !double.IsInfinity(value);
    public static double Hypot(double a, double b) => Math.Sqrt(a * a + b * b);
    public static double Log2(double value) => Math.Log(value, 2);
    public static double Clamp(double value, double low, double high) => Math.Min(Math.Max(value, low), high);

    /// Two times that are less than this many seconds apart count as the same, so rounding never moves a cut by a
    /// frame.
    public const double SameInstant = 1e-9;

    /// Two shots whose costs differ by less than this are as good, so rounding never decides between them.
    public const double SameCost = 0.003;

    public static double Mix(double from, double to, double share) => from + (to - from) * share;

    /// Returns a blend's weight, from 0 to 1, once the fraction `progress` of its time has passed.
    public static double Eased(double progress, string curve = "inOut") {
        double p = Clamp(progress, 0, 1);
        if (curve == "linear")
            return p;
        if (curve == "in")
            return p * p;
        return curve == "out" ? p * (2 - p) : p * p * (3 - 2 * p);
    }

    /// Wraps `value` into [0, period).
    public static double Wrap(double value, double period) {
        return period > 0 ? Math.Max(0, value - period * Math.Floor(value / period)) : 0;
    }

    /// Half the width of the picture at a depth of one unit, for a field of view of `fov`.
    public static double Spread(double fov) => Math.Tan(Radians(fov) / 2);

    /// The field of view that covers `factor` times the width that `fov` covers.
    public static double Widen(double fov, double factor) => 2 * Degrees(Math.Atan(factor * Spread(fov)));

    /// Returns the value of a cubic Hermite curve at `time`. The value is constant before the first key and after the
    /// last. A curve with no keys gives `otherwise`.
    public static double ValueAt(CurveKey[] curve, double time, double otherwise = 0) {
        if (curve.Length == 0)
            return otherwise;
        int after = 0;
        for (int end = curve.Length; after < end;) {
            int middle = (after + end) / 2;
            if (time < curve[middle].time)
                end = middle;
            else
                after = middle + 1;
        }
        if (after == 0 || after == curve.Length)
            return curve[Math.Max(after - 1, 0)].value;
        CurveKey last = curve[after - 1], next = curve[after];
        double span = next.time - last.time;
        double u = (time - last.time) / span;
        double rise = next.value - last.value, leave = last.slope * span, arrive = next.slope * span;
        return last.value + u * (leave + u * (3 * rise - 2 * leave - arrive + u * (leave + arrive - 2 * rise)));
    }
}

}
