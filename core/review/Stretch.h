#pragma once

#include "core/review/Ride.h"

#include <span>
#include <utility>

namespace railwright {

/// The part of a rail that is to be laid again, and what the new way must give. Its two ends stay where they are.
/// Places are metres along the rail as it is now, and on a closed one they may count on past either end.
class Stretch {
public:
    /// Round the ride by up to `margin` metres each way, as far as the nearest points that must stay. Those are the
    /// ends, the pinned ones, and if `firm`, any beats and keys that are not in the fault themselves.
    Stretch(const Program& program, const Report& report, const Ride& ride, double margin, bool firm);

    const BuiltRail& rail;
    const Obstacles& world;
    double from = 0;
    double to = 0;
    double radius = 0;    ///< Of a sphere that holds the near plane of every camera on the rail.
    double clearance = 0; ///< What the eye should have wherever there is room. It is more than the radius.
    double speed = 0;     ///< The rail's mean, in metres a second.
    std::string excuse;   ///< Why no new way can help, if none can.

    [[nodiscard]] Vec3 homeAt(double metres) const {
        return positionAt(rail.tables, placeAtDistance(rail.tables, metres));
    }
    /// A distance along the rail, on the lap that lies nearest to the stretch.
    [[nodiscard]] double onThisLap(double metres) const;

    /// How far the nearest surface is, up to `most`.
    [[nodiscard]] double roomAt(Vec3 eye, double most) const {
        return world.nearest(eye, most).value_or(runtime::Contact{most, {}}).distance;
    }

    /// Where on its subjects the camera must have sight of, at a place.
    [[nodiscard]] std::span<const Vec3> sightsAt(double metres) const;
    /// Whether it would have that from another eye.
    [[nodiscard]] bool sees(Vec3 eye, double metres) const;
    /// Returns whether any had been asked for.
    bool giveUpSight() {
        return std::ranges::any_of(std::exchange(m_sights, {}), [](const auto& sights) { return !sights.empty(); });
    }

private:
    void stopAtPoints(const Ride& ride, bool firm);
    void addSights(const Screening& screening, const Report& report, Id take);
    [[nodiscard]] std::size_t binOf(double metres) const;

    std::vector<std::vector<Vec3>> m_sights; ///< In bins of equal length.
};

} // namespace railwright
