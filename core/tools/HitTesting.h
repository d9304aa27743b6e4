#pragma once

// Finds what lies under the mouse. Points, cameras and curves are tested in screen space, so walls do not hide them.

#include "core/tools/ToolContext.h"

namespace railwright {

/// A point, a camera, a target, a zone or a corner, with its position on screen.
struct Handle {
    Ref ref;
    Pixel pixel;
};

/// A place on a rail's curve.
struct CurvePoint {
    Id rail = 0;
    std::size_t index = 0; ///< The index in the rail's points at which a point inserted here belongs.
    Vec3 position;
};

/// A place on an edge of a zone's bottom.
struct EdgePoint {
    Ref corner; ///< The corner at which the edge starts.
    Vec3 position;
};

/// Whether a zone or one of its corners is selected, so that its corners can be dragged.
[[nodiscard]] bool isBeingShaped(const Selection& selection, Ref zone);

[[nodiscard]] std::optional<EdgePoint> zoneEdgeAt(const ToolContext& context, Pixel pixel);
[[nodiscard]] std::optional<Handle> handleAt(const ToolContext& context, Pixel pixel);
[[nodiscard]] std::optional<CurvePoint> curveAt(const ToolContext& context, Pixel pixel);

/// The part that a click selects: a handle, or else a rail or a zone, or else a prop or subject. `SelectTool` goes on
/// to the objects of levels.
[[nodiscard]] std::optional<Ref> partAt(const ToolContext& context, Pixel pixel);

/// The rail points inside a rectangle on screen. If there are none, returns the cameras, subjects and props inside it.
[[nodiscard]] Selection partsWithin(const ToolContext& context, Pixel corner, Pixel opposite);

/// Where a click would place a point: at the tool's height above a floor or the ground plane, or just clear of a wall
/// or ceiling. In a front or side view, the new point is at the same depth as the previous point.
[[nodiscard]] std::optional<Vec3> placeFor(const ToolContext& context, const Pointer& pointer);

/// Says at what height a point would land, which a view from the top cannot show.
[[nodiscard]] std::string describeLanding(const ToolContext& context, Vec3 place);

} // namespace railwright
