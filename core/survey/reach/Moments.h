#pragma once

#include "core/survey/Player.h"

namespace railwright {

/// A level at evenly spaced moments of its clips. One that never moves has a single moment.
class Moments {
public:
    explicit Moments(const Player& player) : m_loops(player.clipLoops) {
        constexpr double usualGap = 0.25;
        constexpr double most = 64;
        const double gaps = std::min(std::ceil(player.clipSeconds / usualGap), most);
        m_gap = gaps > 0 ? player.clipSeconds / gaps : usualGap;
        for (int moment = 0; moment < std::max(gaps + (m_loops ? 0 : 1), 1.0); ++moment) {
            m_worlds.push_back(player.scenery->at(timeOf(moment)));
            for (const PlacedModel& placed : m_worlds.back().moving())
                m_swept.add(placed.bounds());
        }
    }

    [[nodiscard]] int count() const { return static_cast<int>(m_worlds.size()); }
    /// The seconds from one moment to the next.
    [[nodiscard]] double gap() const { return m_gap; }
    [[nodiscard]] double timeOf(int moment) const { return moment * m_gap; }
    [[nodiscard]] int nearestTo(double time) const {
        const auto moment = static_cast<int>(std::lround(time / m_gap));
        return m_loops ? moment % count() : std::min(moment, count() - 1);
    }
    /// A time that is `seconds` before a moment, or as near to that as the clips allow.
    [[nodiscard]] double before(int moment, double seconds) const {
        const double time = timeOf(moment) - seconds;
        return m_loops ? runtime::wrap(time, timeOf(count())) : std::max(time, 0.0);
    }
    [[nodiscard]] const SceneSnapshot& world(int moment) const { return m_worlds[static_cast<std::size_t>(moment)]; }
    /// Whether anything that moves may come within `reach` of a point.
    [[nodiscard]] bool movesNear(Vec3 point, double reach) const { return m_swept.isNear(point, reach); }

private:
    bool m_loops;
    double m_gap = 0;
    std::vector<SceneSnapshot> m_worlds;
    Bounds m_swept;
};

} // namespace railwright
