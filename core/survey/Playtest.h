#pragma once

#include "core/survey/SurveyInputs.h"

#include <mutex>
#include <unordered_map>

namespace railwright {

/// Why a rule is broken. All that has one cause is one finding.
struct Cause {
    Rule rule = Rule::Clipping;
    std::string camera;
    /// What is in the way of a camera that stays in its own part of the level, or the other camera of a change, or a
    /// zone. It is empty for a camera that follows the player, which meets every object alike.
    std::string object;
    bool inChange = false; ///< Whether the fault is in a change between two cameras, whichever way it goes.

    /// What two causes have in common if they are the same.
    [[nodiscard]] auto key() const {
        const bool swaps = inChange && object < camera;
        return std::tuple(rule, swaps ? object : camera, swaps ? camera : object, inChange);
    }
};

/// Returns the cause of a fault that one camera has, with an object in its way.
[[nodiscard]] Cause causeOf(Rule rule, const Camera& camera, const std::string& object);

/// A fault as one replay shows it.
struct Sighting {
    Cause cause;
    std::string inTheWay;     ///< What hides the player or is clipped.
    double time = 0;          ///< The second of the replay at which the fault begins.
    double certainAt = 0;     ///< The second by which it has lasted long enough to count.
    std::vector<Vec3> places; ///< Where the player's feet are meanwhile.
};

/// What came of a replay.
struct Outcome {
    Bounds aims;                      ///< The box round every place that could have chosen a zone.
    std::vector<std::string> cameras; ///< Those that were on screen.
    std::vector<Sighting> sightings;
};

/// The outcomes of replays, by their hashes.
using PlayLog = std::unordered_map<std::uint64_t, Shared<Outcome>>;

/// A change that turns the camera's heading by more than this many degrees flips the controls.
inline constexpr double flippingTurn = 120;

/// The degrees between the headings of two frames.
[[nodiscard]] inline double turnBetween(const runtime::Frame& a, const runtime::Frame& b) {
    return std::abs(std::remainder(anglesOf(a.rotation).yaw - anglesOf(b.rotation).yaw, 360));
}

/// Plays replays through a director as a game would, and has the check judge the frames. Any thread may use it.
class Playtest {
public:
    /// The director must have no problem. Of the `earlier` outcomes, those that the changes cannot touch are reused.
    Playtest(const Program& program, Id director, Shared<PlayLog> earlier = {}, SurveyChanges changes = {});

    [[nodiscard]] const Player& player() const { return m_player; }
    /// The program for each aspect that the project ships in, by the text that a replay has for it.
    [[nodiscard]] const std::map<std::string, Program>& programs() const { return m_programs; }
    [[nodiscard]] const BuiltDirector& director() const { return *m_director; }

    [[nodiscard]] Shared<Outcome> play(const Replay& replay) const;
    /// The first sighting of a cause in a replay, if there is one.
    [[nodiscard]] std::optional<Sighting> sightingOf(const Cause& cause, const Replay& replay) const;

    /// Hands over the outcome of everything that has been played.
    [[nodiscard]] PlayLog takeLog() { return std::move(m_log); }

private:
    [[nodiscard]] bool stillHolds(const Outcome& outcome) const;
    [[nodiscard]] Outcome playAfresh(const Replay& replay) const;

    Shared<BuiltDirector> m_director;
    Player m_player;
    std::map<std::string, Program> m_programs;
    std::vector<Bounds> m_zoneBounds;
    Shared<PlayLog> m_earlier;
    SurveyChanges m_changes;
    mutable std::mutex m_mutex;
    mutable PlayLog m_log;
};

} // namespace railwright
