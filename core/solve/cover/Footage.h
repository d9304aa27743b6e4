#pragma once

#include "core/check/measures/Continuity.h"
#include "core/solve/compose/SetupSearch.h"
#include "core/solve/cover/SceneSteps.h"

namespace railwright {

/// A camera's frames at the start, the middle and the end of a step.
using StepFrames = std::array<runtime::Frame, 3>;

/// The times of those frames.
[[nodiscard]] std::array<double, 3> frameTimesOf(const SceneStep& step, double fps);

/// What one camera shows during one step of a scene.
struct Footage {
    CutSide first; ///< The step's first frame, and then its last.
    CutSide last;
    double cost = 0; ///< For each second, of what is wrong with the picture.
    ShotSize size = ShotSize::Wide;
    std::vector<const BuiltSubject*> featured; ///< Whom the picture is of.
    double widening = 1;                       ///< The factor by which it shows more than the textbook's of its size.

    [[nodiscard]] bool features(const BuiltSubject* subject) const { return std::ranges::count(featured, subject) > 0; }
};

/// Judges what cameras show during one step. It poses each actor once, for all the cameras.
class FootageJudge {
public:
    /// The program and the step must outlive the judge.
    FootageJudge(const Program& program, const SceneStep& step);

    /// Judges a setup, when the actors may no longer be where it was set up for.
    [[nodiscard]] Footage of(const Setup& setup);
    /// Judges one of the project's cameras, and works out from its frames what kind of shot it gives of the `cast`.
    [[nodiscard]] Footage of(const BuiltCamera& camera, const StepFrames& frames,
                             const std::vector<const BuiltSubject*>& cast);

private:
    [[nodiscard]] const Actor& actorOf(const BuiltSubject* subject);
    [[nodiscard]] double shareSeen(const BuiltSubject* subject, const runtime::Frame& frame);
    [[nodiscard]] double wideningOf(const Footage& footage, ShotSize size, const runtime::Frame& frame);
    [[nodiscard]] ShotSize sizeOf(const Footage& footage, const runtime::Frame& frame);
    [[nodiscard]] double costOfSight(const Footage& footage, const runtime::Frame& frame);
    [[nodiscard]] double costOfGrouping(const Footage& footage, const runtime::Frame& frame);
    [[nodiscard]] double costOfActions(const Footage& footage, const StepFrames& frames, double talkCost);
    [[nodiscard]] bool hasLargeForeground(const Setup& setup, const runtime::Frame& frame);
    [[nodiscard]] double costOfDrift(const Setup& setup, const StepFrames& frames);

    const Program& m_program;
    const SceneStep& m_step;
    std::map<const BuiltSubject*, Actor> m_actors;
    std::vector<std::vector<Vec3>> m_actionPoints; ///< For each of the step's actions.
};

/// Whether a subject is near enough to where it was, and faces enough the same way, for the same setups to serve.
[[nodiscard]] bool standsAsBefore(const BuiltSubject& subject, double before, double now);

} // namespace railwright
