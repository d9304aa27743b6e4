#pragma once

// The textbook's shots, which the conversation camera shares with the editor's named shots and Cover Scene. A share of
// the picture's height is counted from its top.

#include "../Take.h"
#include "Figure.h"

#include <array>
#include <optional>
#include <string_view>

namespace railwright::runtime {

enum class ShotSize : std::uint8_t { Wide, Full, Medium, CloseUp, TwoShot, OverShoulder };

/// The names by which a game asks for a shot, in the order of `ShotSize`.
inline constexpr std::array<std::string_view, 6> shotNames{"wide",    "full",    "medium",
                                                           "closeUp", "twoShot", "overShoulder"};

[[nodiscard]] constexpr std::optional<ShotSize> shotNamed(std::string_view name) {
    for (std::size_t index = 0; index < shotNames.size(); ++index)
        if (shotNames[index] == name)
            return static_cast<ShotSize>(index);
    return std::nullopt;
}

/// Whether a shot is close on one subject. Such a shot has a reverse, which shows the other subject in the same way.
[[nodiscard]] constexpr bool isSingle(ShotSize size) {
    return size == ShotSize::Medium || size == ShotSize::CloseUp || size == ShotSize::OverShoulder;
}

/// The share of the picture above the eyes.
inline constexpr double upperThird = 1.0 / 3;
inline constexpr double leastHeadroom = 0.05;
/// The eyes of a single sink this far, and no further, to keep the top of the head in the picture.
inline constexpr double lowestEyes = 0.36;
/// Where the lowest part that a group shot has to show may be.
inline constexpr double lowestShown = 0.93;
/// The share of the picture's width by which a lone subject is off its middle, to have room to look into.
inline constexpr double lookingRoom = 0.1;

/// The textbook's camera for a size of shot, in degrees.
struct TextbookCamera {
    double fov;   ///< Vertical.
    double swing; ///< From where a lone subject faces, or from the line of a group, round to the camera.
};

/// An over-the-shoulder shot has no such camera, because both angles follow from the gap between the two subjects.
[[nodiscard]] constexpr TextbookCamera textbookCameraFor(ShotSize size) {
    constexpr std::array<TextbookCamera, 5> cameras{{{42, 45}, {34, 35}, {28, 32}, {22, 26}, {32, 0}}};
    return cameras[static_cast<std::size_t>(size)];
}

/// The degrees from the line at which a pair or a group looks best.
inline constexpr double nearlySquare = 78;

/// The textbook's form of a shot that is not a single.
struct GroupForm {
    double fill;        ///< The most of the picture's height that the subjects may take.
    double width;       ///< The same of its width.
    double body;        ///< The shown part of each body, as a share of its height from the top.
    double highestEyes; ///< The eyes rise this far above the upper third, if the feet need the room.
};

/// A wide shot shows its subjects larger by the factor `tightening`.
[[nodiscard]] constexpr GroupForm groupFormOf(ShotSize size, double tightening) {
    if (size == ShotSize::Wide)
        return {0.4 * tightening, std::min(0.55 * tightening, 0.85), 1, upperThird};
    return size == ShotSize::Full ? GroupForm{0.85, 0.85, 1, 0.2} : GroupForm{0.9, 0.8, 0.55, upperThird};
}

/// The metres that the picture spans from top to bottom at a figure's eyes, in the textbook's shot of that size.
[[nodiscard]] inline double pictureHeightFor(const Figure& figure, ShotSize size) {
    /// A picture is the greater of these two, so that a large head loosens every size and the sizes stay distinct.
    struct Least {
        double statures;
        double closeUps;
    };
    constexpr std::array<Least, 6> sizes{{{2.5, 1}, {1.25, 1}, {0.62, 1.5}, {0.3, 1}, {0.9, 1.8}, {0.52, 1.4}}};
    constexpr double loosestCloseUp = 0.56; // In statures. A head that needs more than this is cropped.
    const double wholeHead = (figure.crown.y - figure.eyes.y) / (lowestEyes - leastHeadroom);
    const Least least = sizes[static_cast<std::size_t>(size)];
    return std::max(least.statures * figure.stature,
                    least.closeUps * std::min(wholeHead, loosestCloseUp * figure.stature));
}

/// The tangent of half an angle that is in degrees, which is half a picture's size at a depth of 1.
[[nodiscard]] inline double halfSpanOf(double fov) {
    return std::tan(radians(fov) / 2);
}

/// Returns a frame that looks from a bearing and an elevation, and has yet to be put in its place.
[[nodiscard]] inline Frame frameFrom(double bearing, double elevation, double fov, double aspect, double time = 0) {
    const Lens lens;
    return {
        time,           {},           rotationOf({bearing + 180, -elevation, 0}), fovOf(fov, FovAxis::Vertical, aspect),
        lens.nearPlane, lens.farPlane};
}

/// Moves a frame, without turning it, until it spans `height` metres at a figure's eyes, with the eyes on the upper
/// third and the head at the share `x` of its width. The top of a very large head is cropped.
[[nodiscard]] inline Frame framedSingle(Frame frame, const Figure& figure, double height, double x) {
    const double halfHeight = halfSpanOf(frame.fov.vertical);
    const double y = std::clamp(leastHeadroom + (figure.crown.y - figure.eyes.y) / height, upperThird, lowestEyes);
    frame.position = figure.head() - frame.rotation * Vec3{(2 * x - 1) * halfSpanOf(frame.fov.horizontal), 0, -1} *
                                         (height / 2 / halfHeight);
    const Vec3 seen = inverse(frame.rotation) * (figure.eyes - frame.position);
    frame.position += upOf(frame.rotation) * (seen.y + (1 - 2 * y) * halfHeight * seen.z);
    return frame;
}

} // namespace railwright::runtime
