#pragma once

#include "core/base/Colour.h"
#include "core/review/Finding.h"
#include "core/scene/View.h"

#include <string>
#include <vector>

namespace railwright {

namespace ink {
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
inline constexpr Colour proposal = Colour::of(0x4dff9a);
inline constexpr std::array<Colour, 3> axes{Colour::of(0xf0545f), Colour::of(0x7ed04b), Colour::of(0x4a8dff)};
inline constexpr std::array<Colour, 4> trials{activeCamera, rail, currentRail, pick};

[[nodiscard]] inline Colour of(const Finding& finding) {
    return Colour::of(finding.isError() ? 0xff3b3b : 0xffe14d);
}
} // namespace ink

/// A line in the world whose width is in pixels. One of no length is a round dot.
struct Line {
    Vec3 from;
    Vec3 to;
    Colour colour;
    float width = 1;
    bool operator==(const Line&) const = default;
};

/// Drawn in order, among the solids. What a solid hides shows through, dimmed.
struct DrawList {
    std::vector<Line> lines;

    void line(Vec3 from, Vec3 to, Colour colour, float width) {
        if (from != to)
            lines.push_back({from, to, colour, width});
    }

    void dot(Vec3 at, Colour colour, float diameter) { lines.push_back({at, at, colour, diameter}); }

    /// A dot with a dark rim, which shows on any background.
    void handle(Vec3 at, Colour colour, float diameter) {
        dot(at, ink::outline, diameter + 3);
        dot(at, colour, diameter);
    }

    void dashes(Vec3 from, Vec3 to, Colour colour, float width) {
        constexpr int steps = 15;
        for (int step = 0; step < steps; step += 2)
            line(lerp(from, to, 1.0 * step / steps), lerp(from, to, (step + 1.0) / steps), colour, width);
    }
};

struct Figure {
    std::vector<Pixel> points;
    Colour line;
    double width = 1;
    std::optional<Colour> fill; ///< A filled figure is closed.
};

struct Label {
    Pixel at; ///< Its left end.
    std::string text;
    Colour colour;
};

/// Drawn flat over the finished picture, so it can follow the mouse without the level being drawn again.
struct Overlay {
    std::vector<Figure> figures;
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

/// How far along the stroke from `a` to `b`, from 0 to 1, lies nearest to `at`.
[[nodiscard]] inline double nearestShare(Pixel at, Pixel a, Pixel b) {
    const double squared = dot(b - a, b - a);
    return squared > 0 ? std::clamp(dot(at - a, b - a) / squared, 0.0, 1.0) : 0;
}

[[nodiscard]] inline double gapTo(Pixel at, Pixel a, Pixel b) {
    return length(a + (b - a) * nearestShare(at, a, b) - at);
}

} // namespace railwright
