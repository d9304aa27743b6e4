#pragma once

// What lies under the mouse. Points, cameras and curves are found on screen, so walls do not hide them.

#include "core/tools/Situation.h"

namespace railwright {

/// A point, a camera or a target, where it shows.
struct Handle {
    Ref ref;
    Pixel pixel;
};

/// A place on a rail's curve.
struct CurveSpot {
    Id rail = 0;
    std::size_t index = 0; ///< Where a point put here belongs.
    Vec3 position;
};

[[nodiscard]] std::optional<Handle> handleAt(const Situation& situation, Pixel pixel);
[[nodiscard]] std::optional<CurveSpot> curveAt(const Situation& situation, Pixel pixel);

/// What a click selects: a handle, else a rail, else a prop or subject. Levels are selected in the outliner.
[[nodiscard]] std::optional<Ref> partAt(const Situation& situation, Pixel pixel);

/// The points within a box; if there are none, the cameras, subjects and props.
[[nodiscard]] Selection partsWithin(const Situation& situation, Pixel corner, Pixel opposite);

/// Where a click would place a point: the chosen height above a floor or the ground plane, or just clear of a wall
/// or ceiling. In a front or side view it is in the plane of the point before.
[[nodiscard]] std::optional<Vec3> placeFor(const Situation& situation, const Pointer& pointer);

} // namespace railwright
