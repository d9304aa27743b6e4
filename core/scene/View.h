#pragma once

#include "core/base/Maths.h"

#include <railwright/Take.h>

#include <optional>

namespace railwright {

/// A position in a picture, in fractional pixels from the top left corner, or an offset between two such positions.
struct Pixel {
    double x = 0;
    double y = 0;

    bool operator==(const Pixel&) const = default;
    friend Pixel operator+(Pixel a, Pixel b) { return {a.x + b.x, a.y + b.y}; }
    friend Pixel operator-(Pixel a, Pixel b) { return {a.x - b.x, a.y - b.y}; }
    friend Pixel operator*(Pixel a, double k) { return {a.x * k, a.y * k}; }
    friend double dot(Pixel a, Pixel b) { return a.x * b.x + a.y * b.y; }
    friend double length(Pixel a) { return std::hypot(a.x, a.y); }
};

/// Returns half the width and half the height of a frame's picture, one metre from the eye.
[[nodiscard]] inline Pixel halfSizeOf(const runtime::Frame& frame) {
    return {std::tan(radians(frame.fov.horizontal) / 2), std::tan(radians(frame.fov.vertical) / 2)};
}

/// The ray through a pixel, with the intermediate results of working the ray out.
struct Unprojection {
    Pixel normalised; ///< The pixel's normalised coordinates, from -1 to 1, rightwards and upwards.
    Vec3 nearPoint;
    Vec3 farPoint;
    Ray ray; ///< The ray from the eye, limited to the part between `nearPoint` and `farPoint`.
};

/// A viewpoint and its projection. Drawing, picking and every tool use this one projection, so they cannot disagree.
struct View {
    Vec3 eye;
    Quat rotation;
    double fovVertical = 60;
    double nearPlane = 0.1;
    double farPlane = 1000;
    Pixel size{1, 1};
    double orthographicHeight = 0; ///< Metres from the picture's bottom to its top; 0 for perspective.

    [[nodiscard]] static View through(const runtime::Frame& frame, Pixel size) {
        return {frame.position, frame.rotation, frame.fov.vertical, frame.nearPlane, frame.farPlane, size};
    }

    [[nodiscard]] bool orthographic() const { return orthographicHeight > 0; }
    [[nodiscard]] Vec3 forward() const { return forwardOf(rotation); }
    [[nodiscard]] double depthOf(Vec3 point) const { return dot(point - eye, forward()); }

    /// Returns the direction of the line of sight to a point.
    [[nodiscard]] Vec3 sightTo(Vec3 point) const { return orthographic() ? forward() : unit(point - eye, forward()); }

    /// Returns the projection matrix times the view matrix, column by column, for points given relative to the eye.
    /// Leaving out the eye's position keeps the matrix precise far from the origin.
    [[nodiscard]] std::array<double, 16> matrix() const;

    /// Returns the pixel at which a point appears, or nothing for a point behind the near plane.
    [[nodiscard]] std::optional<Pixel> project(Vec3 point) const;

    [[nodiscard]] Unprojection unproject(Pixel pixel) const;
    [[nodiscard]] Ray rayThrough(Pixel pixel) const { return unproject(pixel).ray; }

    /// Returns the width of a pixel in metres at a point's depth, for drawing things at a constant size on screen.
    [[nodiscard]] double metresPerPixel(Vec3 point) const;
};

} // namespace railwright
