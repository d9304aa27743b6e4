#pragma once

#include "core/scene/View.h"

#include <unordered_set>

namespace railwright {

/// Culls thousands of markers down to those worth drawing. The culler uses a fast approximation of the view's
/// projection, which should not be used for anything else.
class MarkerCuller {
public:
    explicit MarkerCuller(const View& view)
        : m_view(view), m_axes{rightOf(view.rotation), upOf(view.rotation), view.forward()},
          m_pixelAtAMetre(view.orthographic() ? 0 : 2 * std::tan(radians(view.fovVertical) / 2) / view.size.y) {}

    [[nodiscard]] double metresPerPixel(double depth) const {
        return m_pixelAtAMetre * depth + m_view.orthographicHeight / m_view.size.y;
    }

    /// Whether any part of a sphere may be in the picture, or within a marker's width of the picture.
    [[nodiscard]] bool shows(Vec3 centre, double radius) const {
        constexpr double margin = 60;
        const Vec3 seen = seenAt(centre);
        const Pixel half = (m_view.size * 0.5 + Pixel{margin, margin}) * metresPerPixel(seen.z + radius);
        return seen.z + radius >= m_view.nearPlane && std::abs(seen.x) - radius <= half.x &&
               std::abs(seen.y) - radius <= half.y;
    }

    /// Whether a marker at `point` is visible, and is the first marker to claim its cell in a grid of squares that are
    /// `pixels` wide.
    [[nodiscard]] bool claimCell(Vec3 point, double pixels) {
        if (!shows(point, 0))
            return false;
        const Vec3 seen = seenAt(point);
        const double square = pixels * metresPerPixel(seen.z);
        return m_taken.insert(std::llround(seen.x / square) * 65'536 + std::llround(seen.y / square)).second;
    }

private:
    [[nodiscard]] Vec3 seenAt(Vec3 point) const {
        const Vec3 offset = point - m_view.eye;
        return {dot(offset, m_axes[0]), dot(offset, m_axes[1]), dot(offset, m_axes[2])};
    }

    const View& m_view;
    std::array<Vec3, 3> m_axes;
    double m_pixelAtAMetre;
    std::unordered_set<long long> m_taken;
};

} // namespace railwright
