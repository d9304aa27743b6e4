#pragma once

#include "../Easing.h"
#include "../Rotation.h"

namespace railwright::runtime {

/// Where the two cameras of a blend are in one frame, and the points that they look at.
struct BlendEnds {
    Vec3 from;
    Vec3 to;
    Vec3 fromPivot;
    Vec3 toPivot;

    [[nodiscard]] Vec3 pivotAt(double weight) const { return lerp(fromPivot, toPivot, weight); }
    /// Interpolates each point towards its place in `other`, or extrapolates it for a `share` over 1.
    [[nodiscard]] BlendEnds towards(const BlendEnds& other, double share) const {
        return {lerp(from, other.from, share), lerp(to, other.to, share), lerp(fromPivot, other.fromPivot, share),
                lerp(toPivot, other.toPivot, share)};
    }
};

/// The way that a camera travels in one blend: a straight line or an arc round the pivot, with a smooth bulge added.
struct BlendPath {
    bool arcs = false;
    double extraTurn = 0; ///< 360 or -360 for an arc that goes the long way round.
    Vec3 early = {};      ///< This member and the next are the inner control points of the bulge, a cubic Bézier curve.
    Vec3 late = {};
    AngleBlend heading = {};

    /// Returns the position at a weight from 0 to 1. Call this in order of time.
    [[nodiscard]] Vec3 at(const BlendEnds& ends, double weight) {
        const Vec3 bulge = lerp(early, late, weight) * (3 * weight * (1 - weight));
        if (!arcs)
            return lerp(ends.from, ends.to, weight) + bulge;
        const Vec3 from = ends.from - ends.fromPivot;
        const Vec3 to = ends.to - ends.toPivot;
        const double yaw =
            heading.between(yawOf(unit(from), yawOf(unit(to))), yawOf(unit(to), yawOf(unit(from))), weight);
        const double pitch = pitchOf(from) + weight * (pitchOf(to) - pitchOf(from));
        return ends.pivotAt(weight) + bulge +
               forwardOf(rotationOf({yaw + extraTurn * weight, pitch, 0})) *
                   (length(from) + weight * (length(to) - length(from)));
    }
};

} // namespace railwright::runtime
