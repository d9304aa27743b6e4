#pragma once

// The one definition of an over-the-shoulder shot: a single of the subject, swung off the line until the listener's
// head takes up just so much of the picture's side.

#include "ShotSizes.h"

namespace railwright::runtime {

/// Where the two are in the picture, as shares of its width from the listener's side.
struct ShoulderLayout {
    double reach;   ///< The inner edge of the listener's head.
    double subject; ///< The middle of the subject's head.
    double cost;
};

/// The textbook's comes first. The later ones show less of the listener, or bring two large heads closer together.
inline constexpr std::array<ShoulderLayout, 9> shoulderLayouts{{{0.32, 0.65, 0},
                                                                {0.27, 0.65, 0.08},
                                                                {0.27, 0.57, 0.2},
                                                                {0.23, 0.63, 0.15},
                                                                {0.23, 0.52, 0.35},
                                                                {0.19, 0.6, 0.25},
                                                                {0.19, 0.48, 0.5},
                                                                {0.15, 0.55, 0.45},
                                                                {0.11, 0.48, 0.8}}};

/// The degrees by which a level camera is above the line between the eyes of the two.
inline constexpr double shoulderRise = 3;

/// The metres by which the textbook's camera is behind the listener.
[[nodiscard]] inline double textbookBehind(const Figure& listener) {
    return std::max(0.85 * listener.height, 8 * listener.headRadius);
}

struct ShoulderSwing {
    double degrees; ///< Off the line, to either side.
    double cost;    ///< How far the picture is from the textbook's.
};

/// Returns how far off the line a camera must be to give a layout, if any such camera is behind the listener. Its
/// picture spans `height` metres at the subject.
[[nodiscard]] inline std::optional<ShoulderSwing> shoulderSwing(const Figure& subject, const Figure& listener,
                                                                double height, double elevation, Fov fov,
                                                                const ShoulderLayout& layout) {
    constexpr double widestSwing = 50;
    constexpr double swingForUnitCost = 35; // Further round, the listener shows a profile and not a shoulder.
    constexpr double costOfCropping = 1;    // If none of the width of the listener's head is in the picture.
    const double halfWidth = halfSpanOf(fov.horizontal);
    const double gap = length(across(listener.crown - subject.crown, worldUp));
    const double depth = height / 2 / halfSpanOf(fov.vertical);
    // The listener's crown is `beyond - nearer * cos(swing)` deep in the picture.
    const double beyond = depth - (listener.crown.y - subject.eyes.y) * std::sin(radians(elevation));
    const double nearer = gap * std::cos(radians(elevation));
    // The cheek is at the layout's reach when gap * sin(swing) - edge * nearer * cos(swing) = needed.
    const double edge = (2 * layout.reach - 1) * halfWidth;
    const double needed = (2 * layout.subject - 1) * halfWidth * depth + listener.headRadius - edge * beyond;
    const double most = std::hypot(gap, edge * nearer);
    if (std::abs(needed) >= most)
        return std::nullopt;
    const double swing = std::max(std::asin(needed / most) + std::atan2(edge * nearer, gap), 0.0);
    const double listenerDepth = beyond - nearer * std::cos(swing);
    if (listenerDepth <= 0 || degrees(swing) >= widestSwing)
        return std::nullopt;
    const double headWidth = listener.headRadius / (listenerDepth * halfWidth);
    return ShoulderSwing{degrees(swing), layout.cost + costOfCropping * std::max(1 - layout.reach / headWidth, 0.0) +
                                             std::pow(degrees(swing) / swingForUnitCost, 2)};
}

} // namespace railwright::runtime
