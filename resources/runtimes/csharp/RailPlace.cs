using System;
using static Railwright.Vec3;

namespace Railwright {

/// The rail between two neighbouring points, for a parameter t from 0 to 1.
[Serializable]
public class RailSegment {
    public Vec3 a, b, c, d;

    internal Vec3 Position(double t) => a + (b + (c + d * t) * t) * t;
    internal Vec3 Velocity(double t) => b + (c * 2 + d * (3 * t)) * t;
    internal Vec3 Acceleration(double t) => c * 2 + d * (6 * t);

    /// Returns the unit tangent. At a cusp, where there is no tangent, returns the direction in which the rail leaves
    /// the cusp or, at the end of a segment, the direction in which the rail arrives.
    internal Vec3 Direction(double t) {
        Vec3 velocity = Velocity(t);
        if (Dot(velocity, velocity) > 1e-18)
            return Unit(velocity);
        return Unit(Acceleration(t) * (t < 0.999 ? 1 : -1), Unit(d, -Back));
    }
}

/// A part of one segment, over which the segment's parameter is a quintic polynomial of distance.
[Serializable]
public class RailPiece {
    public int segment;
    public double start, perMetre;
    public double[] coefficients;

    internal double Parameter(double share) {
        double[] k = coefficients;
        return k[0] + share * (k[1] + share * (k[2] + share * (k[3] + share * (k[4] + share * k[5]))));
    }

    internal double Slope(double share) {
        double[] k = coefficients;
        return k[1] + share * (2 * k[2] + share * (3 * k[3] + share * (4 * k[4] + share * 5 * k[5])));
    }
}

/// A span of a rail's time round a corner. Whatever rides the rail then faces along these directions, which turn
/// gradually, and not along the tangent.
[Serializable]
public class CornerTurn {
    public double start, end;
    /// Two or more, at even times from `start` to `end`. The other two lists are as long.
    public Vec3[] directions;
    /// What takes the place of the rail's own up vector.
    public Vec3[] ups;
    /// The level direction in which a walker faces.
    public Vec3[] headings;

    /// Returns the unit vector that one of the lists has at a time.
    internal Vec3 Sample(Vec3[] list, double time) {
        double index = Maths.Clamp((time - start) / (end - start), 0, 1) * (list.Length - 1);
        int whole = Math.Min((int)index, list.Length - 2);
        return Unit(Lerp(list[whole], list[whole + 1], index - whole));
    }
}

/// A location on a rail, in the project's space.
struct RailPlace {
    readonly RailTables tables;
    readonly int index;
    readonly double share, parameter;

    public RailPlace(RailTables tables, int index, double share, double parameter) {
        this.tables = tables;
        this.index = index;
        this.share = share;
        this.parameter = parameter;
    }

    RailPiece Piece => tables.pieces[index];

    public double Metres => Piece.start + (Piece.perMetre > 0 ? share / Piece.perMetre : 0);
    public double Segments => Piece.segment + parameter;
    public Vec3 Position => tables.segments[Piece.segment].Position(parameter);
    public Vec3 Direction => tables.segments[Piece.segment].Direction(parameter);
    public double Yaw => YawAlong(Direction);

    /// Returns the heading of a direction, or the rail's last heading if the direction is vertical.
    public double YawAlong(Vec3 direction) => YawOf(direction, tables.bearings[index].yaw);

    /// Returns the up vector of something that travels along the rail without twisting, like a roller coaster going
    /// through a loop.
    public Vec3 CarriedUp {
        get {
            Vec3 before = tables.bearings[index].up;
            return Unit(Across(Lerp(before, tables.bearings[index + 1].up, share), Direction), before);
        }
    }
}

}
