#pragma once

#include "../World.h"
#include "Adjustment.h"

#include <array>
#include <limits>

namespace railwright::runtime {

/// The share of its distance that a camera has room for, on one sightline. `world` may be null.
[[nodiscard]] inline double roomOn(const Sightline& sight, Vec3 offset, const World* world) {
    constexpr double margin = 0.03;
    const std::optional<Contact> contact =
        world != nullptr ? world->sweep(sight.head, sight.head + offset, sight.clearance()) : std::nullopt;
    return contact ? std::clamp((contact->distance - margin) / length(offset), 0.01, 1.0) : 1;
}

/// What it costs to draw a camera in. A cost of 1 is that of a plainly worse angle.
[[nodiscard]] inline double costOfReach(const Sightline& sight, double reach) {
    constexpr double costOfHalving = 0.7;
    constexpr double costOfCropping = 2; // For each halving that the lens cannot make up for.
    return -costOfHalving * std::log2(reach) - costOfCropping * std::log2(std::min(reach * sight.mostOpening(), 1.0));
}

/// A camera that is drawn in nearer to the subject's head than this share of its eye height has no picture.
inline constexpr double nearestToHead = 0.3;

/// Finds how to adjust one stretch, from a few of its moments.
class AdjustmentSearch {
public:
    static constexpr std::size_t mostMoments = 3;
    /// Costs that differ by less than this are equal, so that every runtime chooses alike whatever its rounding.
    static constexpr double tie = 0.003;

    AdjustmentSearch(const Stretch& stretch, Growth growth, const World* world)
        : m_stretch(stretch), m_growth(growth), m_world(world) {}

    /// Adds a moment to judge by, unless it is much like the last.
    void add(const Sightline& sight) {
        if (m_count == 0 || differs(sight, m_moments[m_count - 1]))
            m_moments[m_count++] = sight;
    }

    /// Whether the camera or the subject moves.
    [[nodiscard]] bool moves() const { return m_count > 1; }

    /// `mirrored` is the side that the sequence is on. Only a subject who is alone has no line to forbid the other.
    [[nodiscard]] Adjustment find(bool mirrored) {
        constexpr double costOfChangingSides = 0.6;
        constexpr double swingForUnitCost = 60;
        attempt({mirrored}, 0);
        if (m_stretch.partner.empty())
            attempt({!mirrored}, costOfChangingSides);
        const Sightline& middle = m_moments[m_count / 2];
        const double bearing = bearingOf(middle, middle.offsetFor(mirrored, 0));
        for (const double wanted : {50.0, 90.0, 130.0, 20.0, 160.0}) {
            const double swing = std::copysign(wanted, bearing) - bearing;
            attempt({mirrored, swing}, 0.2 + std::abs(swing) / swingForUnitCost);
        }
        return m_best;
    }

private:
    [[nodiscard]] static bool differs(const Sightline& a, const Sightline& b) {
        return distance(a.head, b.head) + distance(a.head + a.offset, b.head + b.offset) > a.clearance() / 4;
    }

    /// The degrees from the line round to an offset. One that is on the line counts as just to its left.
    [[nodiscard]] static double bearingOf(const Sightline& sight, Vec3 offset) {
        return std::remainder(yawOf(unit(offset), sight.lineYaw) - sight.lineYaw - 0.01, 360) + 0.01;
    }

    void attempt(Adjustment tried, double cost) {
        if (cost >= m_leastCost - tie)
            return;
        for (std::size_t index = 0; index < m_count; ++index) {
            const Sightline& sight = m_moments[index];
            tried.reach = std::min(tried.reach, roomOn(sight, sight.offsetFor(tried.mirrored, tried.swing), m_world));
            if (cost + costOfReach(m_moments[0], tried.reach) >= m_leastCost - tie)
                return;
        }
        double worst = 0;
        for (std::size_t index = 0; index < m_count; ++index)
            worst = std::max(worst, costOfActors(m_moments[index], tried) + costOfBeingWithin(m_moments[index], tried));
        cost += costOfReach(m_moments[0], tried.reach) + worst;
        if (cost < m_leastCost - tie) {
            m_leastCost = cost;
            m_best = tried;
        }
    }

    /// A level of one-sided faces has hollows that a sweep can enter without meeting anything.
    [[nodiscard]] double costOfBeingWithin(const Sightline& sight, const Adjustment& tried) const {
        constexpr double cost = 24;
        const Vec3 eye = sight.head + sight.offsetFor(tried.mirrored, tried.swing) * tried.reach;
        return m_world != nullptr && m_world->encloses(eye, thickestWall) ? cost : 0;
    }

    /// What it costs that the camera is swung over the line, is in an actor, or has the partner in the way. The
    /// designer's own picture, and its mirror image, cost nothing.
    [[nodiscard]] double costOfActors(const Sightline& sight, const Adjustment& tried) const {
        constexpr double costOfCrossing = 100;
        constexpr double costOfTouching = 12;
        constexpr double costOfHiding = 6;
        if (tried.swing == 0 && tried.reach == 1 && m_growth.isNone())
            return 0;
        const Vec3 offset = sight.offsetFor(tried.mirrored, tried.swing) * tried.reach;
        const double eyeHeight = m_stretch.eyeHeight * m_growth.subject;
        double cost = tried.reach < 1 && length(offset) < nearestToHead * eyeHeight ? costOfTouching : 0;
        if (m_stretch.partner.empty())
            return cost;
        if (bearingOf(sight, offset) * bearingOf(sight, sight.offsetFor(tried.mirrored, 0)) < 0)
            cost += costOfCrossing;
        const Figure partner = Figure::standing(sight.partnerFeet, 0, m_stretch.partnerHeight * m_growth.partner);
        if (partner.gapTo(sight.head + offset) < sight.clearance())
            cost += costOfTouching;
        return partner.hides(sight.head, Head().radius * eyeHeight, sight.head + offset) ? cost + costOfHiding : cost;
    }

    const Stretch& m_stretch;
    Growth m_growth;
    const World* m_world;
    std::array<Sightline, mostMoments> m_moments;
    std::size_t m_count = 0;
    Adjustment m_best;
    double m_leastCost = std::numeric_limits<double>::infinity();
};

} // namespace railwright::runtime
