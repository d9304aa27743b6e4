#pragma once

#include "core/solve/compose/NamedShot.h"
#include <span>

namespace railwright {

// Where a named shot puts its subjects in the picture, from whichever direction it is taken. Singles are framed by
// the runtime's ShotSizes.h.

using runtime::frameFrom;
using runtime::upperThird;

/// The share of the picture that is left between an action and the picture's edge.
inline constexpr double actionMargin = 0.04;

/// The factors by which a single may show more than the textbook's, to take in a gesture.
inline constexpr std::array widenings{1.0, 1.2, 1.45, 1.8};

/// What it costs that a single shows more or less than the textbook's by a factor.
[[nodiscard]] double costOfWidening(double widening);

/// Moves a frame, without turning it, until the actors and the shot's action fill their part of the picture, with its
/// middle at `x`. A wide shot shows them larger by the factor `tightening`.
[[nodiscard]] runtime::Frame framedGroup(runtime::Frame frame, const NamedShot& shot, std::span<const Actor> actors,
                                         double tightening, double x);

} // namespace railwright
