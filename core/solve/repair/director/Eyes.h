#pragma once

#include "core/survey/Survey.h"

namespace railwright {

/// Looks for places from which a fixed camera sees a player.
class EyeSearch {
public:
    /// The director must have no problem.
    EyeSearch(const Program& program, const BuiltDirector& director);

    /// Eyes near `present` that miss far fewer of the places than it does. Those that miss fewest come first, and then
    /// the nearest.
    [[nodiscard]] std::vector<Vec3> betterThan(Vec3 present, const std::vector<Vec3>& places) const;
    /// An eye that sees the player at every place, as nearly from a bearing as there is one.
    [[nodiscard]] std::optional<Vec3> seeingAll(const std::vector<Vec3>& places, double bearing) const;

private:
    /// Eyes all round some places, by how poor a shot each gives for a camera that should be at a bearing.
    [[nodiscard]] std::multimap<double, Vec3> eyesAround(const std::vector<Vec3>& places, double bearing) const;
    /// How many places an eye does not see, counting no further than `most` and one more.
    [[nodiscard]] std::size_t missesFrom(Vec3 eye, const std::vector<Vec3>& places, std::size_t most) const;
    [[nodiscard]] bool hasRoom(Vec3 eye) const;

    SceneSnapshot m_world;
    runtime::SubjectPose m_player;
    double m_room;
};

} // namespace railwright
