#pragma once

#include "core/base/Colour.h"
#include "core/check/Finding.h"
#include "core/scene/View.h"

#include "core/survey/MapColours.h"
#include <string>
#include <vector>

namespace railwright {

namespace colours {
inline constexpr Colour rail = Colour::of(0x3fb6ff);
inline constexpr Colour currentRail = Colour::of(0xffc247);
inline constexpr Colour selected = Colour::of(0xff8a1f);
inline constexpr Colour hover = Colour::of(0xfff07a);
inline constexpr Colour handle = Colour::of(0xffffff);
inline constexpr Colour outline = Colour::of(0x14171c);
inline constexpr Colour camera = Colour::of(0xc3cad8);
inline constexpr Colour activeCamera = Colour::of(0x6ee7a8);
inline constexpr Colour spring = Colour::of(0xc792ff);
inline constexpr Colour pick = Colour::of(0xff5fa2);
inline constexpr Colour problem = Colour::of(0xff6b6b);
inline constexpr Colour wireframe = Colour::of(0x35e0d0);
inline constexpr Colour proposal = Colour::of(0x4dff9a);
inline constexpr std::array<Colour, 3> axes{Colour::of(0xf0545f), Colour::of(0x7ed04b), Colour::of(0x4a8dff)};
inline constexpr std::array<Colour, 4> trials{activeCamera, rail, currentRail, pick};

[[nodiscard]] inline Colour of(const Finding& finding) {
    return colourOfSeverity(finding.isError());
}
} // namespace colours

/// A line in world space whose width is in pixels. A line of zero length is drawn as a round dot. A negative width
/// makes a strip that lies flat, and is that many metres wide.
struct Line {
    Vec3 from;
    Vec3 to;
    Colour colour;
    float width = 1;
    bool operator==(const Line&) const = default;
};

/// Lines that are drawn in order, in the 3D scene. The parts that a model hides show through, dimmed.
struct DrawList {
    std::vector<Line> lines;

    void line(Vec3 from, Vec3 to, Colour colour, float width) {
        if (from != to)
            lines.push_back({from, to, colour, width});
    }

    void dot(Vec3 at, Colour colour, float diameter) { lines.push_back({at, at, colour, diameter}); }

    /// Adds a dot with a dark rim, which is visible on any background.
    void handle(Vec3 at, Colour colour, float diameter) {
        dot(at, colours::outline, diameter + 3);
        dot(at, colour, diameter);
    }

    /// Adds the twelve edges of a box, whose corners `cornerAt` gives in the order of `Bounds::corner`.
    template <class CornerAt>
    void box(const CornerAt& cornerAt, Colour colour, float width) {
        for (unsigned corner = 0; corner < 8; ++corner)
            for (const unsigned axis : {1U, 2U, 4U})
                if ((corner & axis) == 0)
                    line(cornerAt(corner), cornerAt(corner | axis), colour, width);
    }

    void dashes(Vec3 from, Vec3 to, Colour colour, float width) {
        constexpr int steps = 15;
        for (int step = 0; step < steps; step += 2)
            line(lerp(from, to, 1.0 * step / steps), lerp(from, to, (step + 1.0) / steps), colour, width);
    }
};

/// A polyline or a polygon on screen, in pixels.
struct Shape2D {
    std::vector<Pixel> points;
    Colour line;
    double width = 1;
    std::optional<Colour> fill; ///< If set, the shape is closed and filled.
};

struct Label {
    Pixel at; ///< The left end of the text.
    std::string text;
    Colour colour;
};

/// Shapes and labels that are painted flat over the finished picture, so that they can follow the mouse without the
/// level being drawn again.
struct Overlay {
    std::vector<Shape2D> figures;
    std::vector<Label> labels;
};

[[nodiscard]] inline std::vector<Pixel> circle(Pixel centre, double radius) {
    std::vector<Pixel> points;
    for (int angle = 0; angle <= 360; angle += 15)
        points.push_back(centre + Pixel{std::cos(radians(angle)), std::sin(radians(angle))} * radius);
    return points;
}

[[nodiscard]] inline std::vector<Pixel> rectangle(Pixel a, Pixel b) {
    return {a, {b.x, a.y}, b, {a.x, b.y}};
}

/// The fraction, from 0 to 1, along the line segment from `a` to `b` at which the segment is nearest to `at`.
[[nodiscard]] inline double nearestShare(Pixel at, Pixel a, Pixel b) {
    const double squared = dot(b - a, b - a);
    return squared > 0 ? std::clamp(dot(at - a, b - a) / squared, 0.0, 1.0) : 0;
}

[[nodiscard]] inline double gapTo(Pixel at, Pixel a, Pixel b) {
    return length(a + (b - a) * nearestShare(at, a, b) - at);
}

} // namespace railwright
