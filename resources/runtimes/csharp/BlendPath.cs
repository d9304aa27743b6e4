using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// Where the two cameras of a blend are in one frame, and the points that they look at.
struct BlendEnds {
    public Vec3 from, to, fromPivot, toPivot;

    public Vec3 PivotAt(double weight) => Lerp(fromPivot, toPivot, weight);

    public BlendEnds Carried(Displacement by) {
        return new BlendEnds { from = by.Of(from), to = by.Of(to), fromPivot = by.Of(fromPivot),
                               toPivot = by.Of(toPivot) };
    }

    /// Interpolates each point, or extrapolates it for a `share` over 1.
    public BlendEnds Towards(BlendEnds other, double share) {
        return new BlendEnds {
            from = Lerp(from, other.from, share),
            to = Lerp(to, other.to, share),
            fromPivot = Lerp(fromPivot, other.fromPivot, share),
            toPivot = Lerp(toPivot, other.toPivot, share),
        };
    }
}

/// The way that a camera travels in one blend: a straight line or an arc round the pivot, with a smooth bulge added.
struct BlendPath {
    public bool arcs;
    /// 360 or -360 for an arc that goes the long way round.
    public double extraTurn;
    /// The inner control points of the bulge, which is a cubic Bézier curve.
    public Vec3 early, late;
    AngleBlend heading;

    /// The position at a weight from 0 to 1. The path remembers which way it went round, so call this in order of time.
    public Vec3 At(BlendEnds ends, double weight) {
        Vec3 bulge = Lerp(early, late, weight) * (3 * weight * (1 - weight));
        if (!arcs)
            return Lerp(ends.from, ends.to, weight) + bulge;
        Vec3 from = ends.from - ends.fromPivot, to = ends.to - ends.toPivot;
        double fromYaw = YawOf(Unit(from), YawOf(Unit(to))), toYaw = YawOf(Unit(to), YawOf(Unit(from)));
        double yaw = heading.Between(fromYaw, toYaw, weight) + extraTurn * weight;
        Vec3 way = Quat.FromAngles(yaw, Mix(PitchOf(from), PitchOf(to), weight)).Forward;
        return ends.PivotAt(weight) + bulge + way * Mix(from.Length, to.Length, weight);
    }
}

}
