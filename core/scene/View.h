#pragma once

#include "core/base/Maths.h"

#include <railwright/Take.h>

#include <optional>

namespace railwright {

/// A place in a picture, in real numbers from its top left corner, or a step across it.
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

/// A pixel taken back into the world, with the steps on the way.
struct Unprojection {
    Pixel normalised; ///< -1 to 1, rightwards and upwards.
    Vec3 nearPoint;
    Vec3 farPoint;
    Ray ray; ///< From the eye, covering just the stretch between those two points.
};

/// The one projection. Drawing, picking and every tool go through it, so they cannot disagree.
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

    /// The direction in which a point is seen.
    [[nodiscard]] Vec3 sightTo(Vec3 point) const { return orthographic() ? forward() : unit(point - eye, forward()); }

    /// Projection times view, column by column, for points given relative to the eye. Leaving the eye's place out
    /// keeps it exact far from the origin.
    [[nodiscard]] std::array<double, 16> matrix() const;

    /// Nothing for a point behind the near plane.
    [[nodiscard]] std::optional<Pixel> project(Vec3 point) const;

    [[nodiscard]] Unprojection unproject(Pixel pixel) const;
    [[nodiscard]] Ray rayThrough(Pixel pixel) const { return unproject(pixel).ray; }

    /// How wide a pixel is at a point's depth, for things of constant size on screen.
    [[nodiscard]] double metresPerPixel(Vec3 point) const;
};

} // namespace railwright
