#pragma once

#include "core/document/Project.h"
#include "core/scene/View.h"

namespace railwright {

// The geometry of one picture. A *place* is a position in the picture, as shares of its size from its top left.

/// Where an eye stands, seen from a pivot.
struct Orbit {
    double bearing = 0; ///< The yaw of the direction from the pivot to the eye.
    double elevation = 0;
    double distance = 1;

    [[nodiscard]] static Orbit of(Vec3 offset) { return {yawOf(unit(offset)), pitchOf(unit(offset)), length(offset)}; }
    [[nodiscard]] Vec3 offset() const { return forwardOf(runtime::rotationOf({bearing, elevation, 0})) * distance; }
};

/// Returns the place of a point. For a point behind the eye, the place is far outside the picture.
[[nodiscard]] Pixel placeOf(const runtime::Frame& frame, Vec3 point);
[[nodiscard]] bool isInPicture(Pixel place, double margin = 0);
[[nodiscard]] inline double depthOf(const runtime::Frame& frame, Vec3 point) {
    return dot(point - frame.position, forwardOf(frame.rotation));
}

/// Returns the radians by which a point misses a place, sideways and upwards. Unlike the difference between two places,
/// this stays smooth as the point goes behind the eye, which a solver needs.
[[nodiscard]] Pixel angularMiss(const runtime::Frame& frame, Vec3 point, Pixel place);

/// Returns the frame turned so that a point is at a place, exactly as a camera that aims at the point would turn.
[[nodiscard]] runtime::Frame aimedAt(runtime::Frame frame, Vec3 point, Pixel place, double roll = 0);

/// Returns a height divided by the picture's height at a point's depth.
[[nodiscard]] double sizeAt(const runtime::Frame& frame, Vec3 point, double height);

/// The metres that an eye should keep from every surface: the project's clearance, or more if the near plane needs it.
[[nodiscard]] double roomNeededBy(const runtime::Frame& frame, const CheckSettings& limits);

} // namespace railwright
