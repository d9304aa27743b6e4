using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// A rotation in the project's space, in degrees.
struct Angles {
    public double yaw, pitch, roll;

    public Quat Rotation => Quat.FromAngles(yaw, pitch, roll);

    /// For a view straight up or down, the whole turn is given as yaw.
    public static Angles Of(Quat q) {
        Vec3 forward = q.Forward, right = q * Right;
        double yaw = YawOf(forward, YawOf(Cross(Up, right)));
        Vec3 level = Heading(yaw - 90);
        double roll = Degrees(Math.Atan2(-Dot(forward, Cross(level, right)), Dot(level, right)));
        return new Angles { yaw = yaw, pitch = PitchOf(forward), roll = roll };
    }
}

/// Interpolates an angle over the frames of one blend. It begins by going the short way round, and keeps to that
/// direction even if the two angles come to be more than half a turn apart.
struct AngleBlend {
    double gap;

    public double Between(double from, double to, double weight) {
        gap += Math.IEEERemainder(to - from - gap, 360);
        return from + weight * gap;
    }
}

/// Interpolates a rotation as a tripod's head would turn, so that a level horizon stays level throughout.
struct LevelTurn {
    AngleBlend yaw, roll;

    public Angles Between(Quat from, Quat to, double weight) {
        Angles a = Angles.Of(from), b = Angles.Of(to);
        return new Angles {
            yaw = yaw.Between(a.yaw, b.yaw, weight),
            pitch = Mix(a.pitch, b.pitch, weight),
            roll = roll.Between(a.roll, b.roll, weight),
        };
    }
}

}
