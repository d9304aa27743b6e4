#pragma once

#include "../World.h"
#include "BlendPath.h"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <utility>

namespace railwright::runtime {

/// Chooses the path of a blend that has to keep clear of the level. It tries a fixed set of smooth paths, and takes the
/// shortest that touches nothing, where a stretch without sight of the pivot counts as much longer. Nothing is
/// allocated.
class ClearRoute {
public:
    /// `first` and `last` are the blend's ends at its start and as foreseen at its finish. `radius` is that of a sphere
    /// that holds the camera's near plane.
    ClearRoute(const World& world, const BlendEnds& first, const BlendEnds& last, BlendCurve curve, double radius)
        : m_world(world), m_first(first), m_last(last), m_curve(curve), m_radius(radius) {}

    /// Whether the straight path touches nothing.
    [[nodiscard]] bool isStraightClear() const {
        Vec3 before = m_first.from;
        for (std::size_t step = 1; step <= steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            const Vec3 place = BlendPath().at(m_first.towards(m_last, share), eased(share, m_curve));
            if (m_world.sweep(std::exchange(before, place), place, m_radius))
                return false;
        }
        return true;
    }

    /// Returns the best path, if any is clear.
    [[nodiscard]] std::optional<BlendPath> find() {
        const double turn = std::remainder(
            yawOf(unit(m_first.to - m_first.toPivot)) - yawOf(unit(m_first.from - m_first.fromPivot)), 360);
        // A roomy path is looked for first, so that the camera does not graze what it passes.
        for (const double room : {2.5, 1.1}) {
            m_probe = m_radius * room;
            for (const BlendPath& base :
                 {BlendPath{true}, BlendPath{false}, BlendPath{true, turn > 0 ? -360.0 : 360.0}}) {
                if (consider(base) && base.arcs && base.extraTurn == 0)
                    return base;
                for (const double weight : {0.5, 0.3, 0.7})
                    considerBulges(base, weight);
            }
            if (m_cost < never)
                break;
        }
        return m_cost < never ? std::optional(m_best) : std::nullopt;
    }

private:
    static constexpr double never = std::numeric_limits<double>::infinity();
    static constexpr std::size_t steps = 20;

    /// Tries paths that leave `base` furthest near one weight: in towards the pivot, out, up and to the sides.
    void considerBulges(const BlendPath& base, double weight) {
        // Each is a share of the way to the pivot, and then shares of the blend's span upwards and sideways.
        constexpr std::array<Vec3, 20> bulges{
            {{0.25, 0, 0}, {0.45, 0, 0}, {0.65, 0, 0}, {0.8, 0, 0},  {0.5, 0.1, 0}, {0.8, 0.08, 0}, {-0.3, 0, 0},
             {-0.7, 0, 0}, {0, 0.12, 0}, {0, 0.3, 0},  {0, 0.6, 0},  {0, -0.1, 0},  {0, 0, 0.08},   {0, 0, -0.08},
             {0, 0, 0.2},  {0, 0, -0.2}, {0, 0, 0.4},  {0, 0, -0.4}, {0, 0, 0.75},  {0, 0, -0.75}}};
        const BlendEnds ends = m_first.towards(m_last, weight);
        const Vec3 inwards = ends.pivotAt(weight) - BlendPath(base).at(ends, weight);
        const double span = distance(ends.from, ends.to);
        const Vec3 side = unit(cross(ends.to - ends.from, worldUp), {1, 0, 0});
        const double early = std::clamp(1 - (weight - 0.3) * 2.5, 0.0, 1.0);
        const double late = 1 - early;
        const double reach = 3 * weight * (1 - weight) * (early + (late - early) * weight);
        for (const Vec3 bulge : bulges) {
            const Vec3 offset = (inwards * bulge.x + (worldUp * bulge.y + side * bulge.z) * span) / reach;
            consider({base.arcs, base.extraTurn, offset * early, offset * late});
        }
    }

    /// Keeps a path if it is the best so far. Returns whether it was kept and has the pivot in sight throughout.
    bool consider(const BlendPath& path) {
        constexpr double costOfHiding = 6;
        constexpr double costOfCrowding = 30;
        BlendPath travelled = path;
        std::array<Vec3, steps + 1> places;
        std::array<Vec3, steps + 1> pivots;
        const double roomy =
            0.6 * std::min(distance(m_first.from, m_first.fromPivot), distance(m_last.to, m_last.toPivot));
        double cost = 0;
        for (std::size_t step = 0; step <= steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            const BlendEnds ends = m_first.towards(m_last, share);
            places[step] = travelled.at(ends, eased(share, m_curve));
            pivots[step] = ends.pivotAt(eased(share, m_curve));
            // Passing close to the pivot makes the view whip round.
            const double crowding = std::max(0.0, 1 - distance(places[step], pivots[step]) / std::max(roomy, 1e-6));
            cost +=
                step > 0 ? distance(places[step], places[step - 1]) * (1 + costOfCrowding * crowding * crowding) : 0;
        }
        const double whileSeen = cost;
        for (std::size_t step = 1; step <= steps && cost < m_cost; ++step) {
            // The cameras themselves may stand nearer to a wall than the probe is wide.
            const double radius = step <= 3 || step + 3 > steps ? m_radius : m_probe;
            if (m_world.sweep(places[step - 1], places[step], radius))
                return false;
            cost += m_world.sweep(places[step], lerp(places[step], pivots[step], 0.9), 0)
                        ? costOfHiding * whileSeen / steps
                        : 0;
        }
        if (cost >= m_cost)
            return false;
        m_best = path;
        m_cost = cost;
        return cost == whileSeen;
    }

    const World& m_world;
    BlendEnds m_first;
    BlendEnds m_last;
    BlendCurve m_curve;
    double m_radius;
    double m_probe = 0;
    BlendPath m_best{true};
    double m_cost = never;
};

} // namespace railwright::runtime
