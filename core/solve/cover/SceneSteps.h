#pragma once

#include "core/bake/Program.h"
#include "core/solve/cover/Action.h"
#include <random>

namespace railwright {

/// A short stretch of a scene, at either end of which there may be a cut.
struct SceneStep {
    double start = 0;
    double end = 0;
    const BuiltSubject* speaker = nullptr;  ///< Who matters.
    const BuiltSubject* listener = nullptr; ///< Whom the speaker deals with, or null.
    bool startsCue = false;
    bool startsScene = false;          ///< True at the start, and where the speaker has jumped to a new mark.
    std::optional<std::size_t> locked; ///< The index of the locked shot that is on screen.
    std::vector<Action> actions;       ///< What is going on among those who are in the scene.

    [[nodiscard]] double middle() const { return (start + end) / 2; }
};

/// Divides a sequence into steps of about half a second, which also end at each cue, jump, action and locked shot.
/// Throws an Error that names the cue, if the cues cannot be used.
[[nodiscard]] std::vector<SceneStep> stepsOf(const Program& program, const Sequence& sequence);

/// The speakers in order of first mention, and then any listeners who never speak.
[[nodiscard]] std::vector<const BuiltSubject*> castOf(const std::vector<SceneStep>& steps);

/// The choices that are a matter of taste. A seed gives the same ones on every platform.
class Taste {
public:
    explicit Taste(std::uint32_t seed) : m_engine(seed) {}
    [[nodiscard]] double between(double low, double high) {
        return std::lerp(low, high, static_cast<double>(m_engine()) / 4294967296.0);
    }

private:
    std::mt19937 m_engine;
};

} // namespace railwright
