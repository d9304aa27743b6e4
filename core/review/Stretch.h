#pragma once

#include "core/review/RailFaults.h"

#include <span>
#include <utility>

namespace railwright {

/// One way of choosing a stretch and searching it.
struct SearchOptions {
    double cell = 0.25;     ///< Metres between the lattice's nodes. A coarser lattice gets a longer stretch.
    bool keepsMarks = true; ///< It stops at beats and keys that are not in the fault, as it always does at pins.
    bool spansExcursions =
        true; ///< It takes in the whole of any excursion, so that both its ends are on the shot's side.
};

/// The part of a rail that is to be laid again, and what the new way must give. Its two ends stay where they are.
/// Places are metres along the rail as it is now, and on a closed one they may count on past either end.
class Stretch {
public:
    /// Reaches some way to each side of the fault, as far as the nearest points that must stay.
    Stretch(const RailFaults& faults, const BuiltRail& faulty, Range fault, SearchOptions options);

    const BuiltRail& rail;
    const Obstacles& world;
    RepairScale scale;
    double from = 0;
    double to = 0;
    std::string excuse; ///< Why no new way can help, if none can.

    [[nodiscard]] bool isEmpty() const { return to - from <= 0.05 * scale.tolerance; }
    [[nodiscard]] Vec3 homeAt(double metres) const { return rail.positionAtDistance(metres); }
    /// A distance along the rail, on the lap that lies nearest to the stretch.
    [[nodiscard]] double onThisLap(double metres) const;
    /// The points that the camera must be able to see from a place.
    [[nodiscard]] std::span<const Vec3> sightsAt(double metres) const;
    /// Whether it would see them all from another eye.
    [[nodiscard]] bool sees(Vec3 eye, double metres) const;
    /// Stops asking for sight, and returns whether any had been asked for.
    bool giveUpSight() {
        return std::ranges::any_of(std::exchange(m_sights, {}), [](const auto& sights) { return !sights.empty(); });
    }

private:
    void keepWithinOneLap(Range fault, std::span<const Range> avoided);
    void stopAtPoints(Range fault, bool keepsMarks);
    void addSights(const RailFaults& faults, Range fault);
    [[nodiscard]] std::size_t binOf(double metres) const;

    std::vector<std::vector<Vec3>> m_sights; ///< In bins of equal length.
};

} // namespace railwright
