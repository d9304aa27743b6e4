#pragma once

#include "core/solve/compose/Picture.h"
#include <span>

namespace railwright {

// Moves a camera by saying where points belong in its picture (Gleicher and Witkin, 1992). The lens and the roll never
// change, so a level horizon stays level. Where the request cannot be met, the camera goes as far towards it as it can.

/// Returns the frame in which `dragged` is at the place `to`, while each of `pinned` stays where it is in `start`. With
/// nothing pinned the camera only turns.
[[nodiscard]] runtime::Frame dragPoint(const runtime::Frame& start, std::span<const Vec3> pinned, Vec3 dragged,
                                       Pixel to);

/// Returns the frame after going round the pinned points by `yaw` and `pitch` degrees, with each still in its place.
/// Two points and a level horizon leave a single way to go round, so with two `pitch` is ignored.
[[nodiscard]] runtime::Frame orbitPoints(const runtime::Frame& start, std::span<const Vec3> pinned, double yaw,
                                         double pitch);

} // namespace railwright
