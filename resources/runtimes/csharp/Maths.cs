using System;

namespace Railwright {

/// Angles are in degrees throughout.
static class Maths {
    public static double Radians(double angle) => angle * (Math.PI / 180);
    public static double Degrees(double angle) => angle * (180 / Math.PI);
    public static double Hypot(double a, double b) => Math.Sqrt(a * a + b * b);
    public static double Clamp(double value, double low, double high) => Math.Min(Math.Max(value, low), high);

    /// `value` brought into [0, period).
    public static double Wrap(double value, double period) {
        return period > 0 ? Math.Max(0, value - period * Math.Floor(value / period)) : 0;
    }

    /// Half the width of a picture, one unit from the eye.
    public static double Spread(double fov) => Math.Tan(Radians(fov) / 2);

    /// The angle that takes in `factor` times the width that `fov` does.
    public static double Widen(double fov, double factor) => 2 * Degrees(Math.Atan(factor * Spread(fov)));

    /// A cubic Hermite curve, which is still before its first key and after its last.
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
