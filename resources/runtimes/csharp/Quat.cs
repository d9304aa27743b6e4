using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// A unit quaternion. The internal members are for the project's space, where a camera looks down its -Z.
[Serializable]
public struct Quat {
    public double x, y, z, w;

    internal static readonly Quat Identity = new Quat(Zero, 1);

    public Quat(Vec3 axis, double w) {
        x = axis.x;
        y = axis.y;
        z = axis.z;
        this.w = w;
    }

    internal Vec3 Axis => new Vec3(x, y, z);
    internal Quat Inverse => new Quat(-Axis, w);
    internal Vec3 Forward => this * -Back;

    internal Quat Normalised {
        get {
            double size = Hypot(Axis.Length, w);
            return new Quat(Axis / size, w / size);
        }
    }

    public static Quat operator*(Quat a, Quat b) {
        return new Quat(b.Axis * a.w + a.Axis * b.w + Cross(a.Axis, b.Axis), a.w * b.w - Dot(a.Axis, b.Axis));
    }

    public static Vec3 operator*(Quat q, Vec3 v) {
        Vec3 twice = Cross(q.Axis, v) * 2;
        return v + twice * q.w + Cross(q.Axis, twice);
    }

    /// The smallest angle between two rotations, in degrees.
    public static double AngleApart(Quat a, Quat b) {
        Quat between = a.Inverse * b;
        return 2 * Degrees(Math.Atan2(between.Axis.Length, Math.Abs(between.w)));
    }

    /// Interpolates from `a` to `b` at a steady rate, along the shorter arc.
    public static Quat Slerp(Quat a, Quat b, double share) {
        Quat between = a.Inverse * b;
        return a * Turn(Unit(between.w < 0 ? -between.Axis : between.Axis), AngleApart(a, b) * share);
    }

    internal static Quat Turn(Vec3 axis, double angle) {
        return new Quat(axis * Math.Sin(Radians(angle) / 2), Math.Cos(Radians(angle) / 2));
    }

    internal static Quat FromAngles(double yaw, double pitch, double roll = 0) {
        return Turn(Up, yaw) * Turn(Right, pitch) * Turn(Back, roll);
    }

    /// The same rotation, with the sign that lies nearer to `other`.
    internal Quat SignedLike(Quat other) => Dot(Axis, other.Axis) + w * other.w < 0 ? new Quat(-Axis, -w) : this;

    /// A fraction of this rotation. The results for q and -q turn opposite ways.
    internal Quat Part(double share) {
        return Axis.Length < 1e-12 ? Identity : Turn(Unit(Axis), 2 * Degrees(Math.Atan2(Axis.Length, w)) * share);
    }

    /// The shortest rotation from one unit vector to another. For opposite vectors, the result is a half turn about
    /// `otherwise`.
    internal static Quat Swing(Vec3 from, Vec3 to, Vec3 otherwise) {
        double w = 1 + Dot(from, to);
        return w < 1e-12 ? Turn(otherwise, 180) : new Quat(Cross(from, to), w).Normalised;
    }

    /// Returns the rotation that looks along the unit vector `forward` with a level horizon. If `forward` is straight
    /// up or down, `yaw` gives the heading.
    internal static Quat LookAlong(Vec3 forward, Vec3 up, double yaw = 0) {
        Quat rotation = FromAngles(YawOf(forward, yaw), PitchOf(forward));
        return Turn(forward, rotation.TiltFrom(up)) * rotation;
    }

    /// Turns a camera to look along `forward`, keeping its horizon as level as possible. A level horizon would need an
    /// instant half turn as the view passes straight up or down. So the camera may twist only in proportion to how far
    /// its view swings, plus a little for each second, and it passes through the vertical tilted.
    internal Quat KeepLooking(Vec3 forward, Vec3 up, double seconds) {
        const double twistPerDegreeSwung = 4, twistPerSecond = 60;
        Quat carried = Swing(Forward, forward, this * Up) * this;
        double most = twistPerDegreeSwung * AngleBetween(Forward, forward) + twistPerSecond * seconds;
        return (Turn(forward, Clamp(carried.TiltFrom(up), -most, most)) * carried).Normalised;
    }

    /// Returns the angle in degrees about the view axis that turns a camera's top towards `up`, or 0 if the camera
    /// looks along `up`.
    double TiltFrom(Vec3 up) {
        Vec3 right = this * Right, level = Cross(Forward, up);
        return level.Length < 1e-6 ? 0 : Degrees(Math.Atan2(Dot(Forward, Cross(right, level)), Dot(right, level)));
    }
}

}
