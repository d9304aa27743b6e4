#pragma once

#include "core/solve/compose/NamedShot.h"
#include <span>

namespace railwright {

// Where a named shot puts its subjects in the picture, from whichever direction it is taken.

/// The share of the picture above the eyes.
inline constexpr double upperThird = 1.0 / 3;
/// The share of the picture that is left between an action and the picture's edge.
inline constexpr double actionMargin = 0.04;

/// The factors by which a single may show more than the textbook's, to take in a gesture.
inline constexpr std::array widenings{1.0, 1.2, 1.45, 1.8};

/// What it costs that a single shows more or less than the textbook's by a factor.
[[nodiscard]] double costOfWidening(double widening);

/// Returns a frame that looks from a bearing and an elevation, and has yet to be put in its place.
[[nodiscard]] runtime::Frame frameFrom(double bearing, double elevation, double fov, double aspect, double time);

/// The metres that the picture spans from top to bottom at an actor's eyes, in the textbook's shot of that size.
[[nodiscard]] double pictureHeightFor(const Actor& actor, ShotSize size);

/// Moves a frame, without turning it, until it spans `height` metres at the actor's eyes, with the eyes on the upper
/// third and the head at `x`. The top of a very large head is cropped.
[[nodiscard]] runtime::Frame framedSingle(runtime::Frame frame, const Actor& actor, double height, double x);

/// Moves a frame, without turning it, until the actors and the shot's action fill their part of the picture, with its
/// middle at `x`. A wide shot shows them larger by the factor `tightening`.
[[nodiscard]] runtime::Frame framedGroup(runtime::Frame frame, const NamedShot& shot, std::span<const Actor> actors,
                                         double tightening, double x);

} // namespace railwright
