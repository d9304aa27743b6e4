#pragma once

// How fast a camera turns and jerks, for the rules and for repair. Frames are at a steady rate. Each measure is 0
// where it would reach past the frames, or across a cut or a collision's jump.

#include "core/base/Maths.h"

#include <railwright/Take.h>
#include <span>

namespace railwright {

/// Degrees a second, on the way into a frame.
[[nodiscard]] double turnRateAt(std::span<const runtime::Frame> frames, std::size_t index, double fps);

/// Metres a second cubed, from four places a tenth of a second apart, so that the frame rate hardly shows.
[[nodiscard]] double jerkAt(std::span<const runtime::Frame> frames, std::size_t index, double fps);

} // namespace railwright
