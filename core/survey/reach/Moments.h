#pragma once

#include "core/survey/Player.h"

namespace railwright {

/// A level at moments all through its clips, each of which is on a frame. One that never moves has a single moment.
class Moments {
public:
    explicit Moments(const Player& player);

    [[nodiscard]] int count() const { return static_cast<int>(m_worlds.size()); }
    [[nodiscard]] double timeOf(int moment) const { return m_times[static_cast<std::size_t>(moment)]; }
    /// The seconds from a moment to the next.
    [[nodiscard]] double gapAfter(int moment) const {
        return timeOf(std::min(moment + 1, static_cast<int>(m_times.size()) - 1)) - timeOf(moment);
    }
    [[nodiscard]] int nearestTo(double time) const;
    /// A time that is `seconds` before a moment, or as near to that as the clips allow.
    [[nodiscard]] double before(int moment, double seconds) const;
    [[nodiscard]] const SceneSnapshot& world(int moment) const { return m_worlds[static_cast<std::size_t>(moment)]; }
    /// Whether anything that moves may come within `reach` of a point.
    [[nodiscard]] bool movesNear(Vec3 point, double reach) const { return m_swept.isNear(point, reach); }

private:
    std::vector<double> m_times{0}; ///< If the clips loop, the last is the first moment again, and has no world.
    bool m_loops = false;
    std::vector<SceneSnapshot> m_worlds;
    Bounds m_swept;
};

} // namespace railwright
