#pragma once

#include "core/check/CheckContext.h"
#include "core/document/Values.h"

namespace railwright {

// A remedy is the project with one change that might mend a finding. Remedies are only suggestions, which
// `mendByRemedies` checks. Each function appends those of one kind, the least intrusive first, and none changes
// anything that is locked.

/// A finding, with its take and the cameras that are on screen at its worst moment.
struct Fault {
    const CheckContext& context;
    const Finding& finding;
    std::size_t frame = context.indexAt(finding.worstAt);
    CheckContext::OnScreen onScreen = context.onScreenIn(finding);

    [[nodiscard]] const Project& project() const { return context.program.project; }
    [[nodiscard]] bool isAtCut() const { return finding.rule == Rule::JumpCut || finding.rule == Rule::CrossesLine; }
    [[nodiscard]] bool isOfMotion() const { return finding.rule == Rule::Jerk || finding.rule == Rule::TurnRate; }
    /// The finding's subject, or else that of the camera on screen in a frame, or null.
    [[nodiscard]] const BuiltSubject* subjectIn(std::size_t index) const {
        return finding.subject.empty() || onScreen.camera != context.onScreen(index).camera
                   ? context.subjectOf(index)
                   : findBuilt(context.program.subjects, finding.subject).get();
    }
};

using Remedies = std::vector<Project>;

/// Appends the project with one thing changed, unless that thing is locked or the change makes no difference.
template <class T, class Change>
void addRemedy(Remedies& remedies, Project project, const T& thing, const Change& change) {
    update(listOf<T>(project), thing.id, change);
    if (!thing.locked && !sameContent(*find(listOf<T>(project), thing.id), thing))
        remedies.push_back(std::move(project));
}

// These are the changes that remedies for a take and for a survey share.

void collideSmoothly(Camera& camera);
/// Gives a camera a spring if it has none, and scales that spring's stiffness.
void scaleSpring(Camera& camera, double factor);
/// Scales a camera's boom about the aim point, so that the angle at which it looks down stays the same.
void scaleBoom(Camera& camera, const Subject& subject, double factor);
/// Keeps only a share of a camera's damping, look-ahead and dead zone.
void tightenAim(Camera& camera, double share);
/// Has a camera aim at its subject, or at the named one if it has none.
void aimAt(Camera& camera, const std::string& subject, double damping);
/// Appends the project in which a camera's picture is wider by a factor, as far as the check allows.
void zoom(Remedies& remedies, const Project& project, const BuiltCamera& camera, double factor);
/// Gives a director a transition, in place of any for the same two cameras.
void setTransition(Director& director, const Transition& transition);

/// Routes a blend round the level, or gives it more time.
void addBlendRemedies(Remedies& remedies, const Fault& fault);
/// Moves a cut so that the fault is off screen, or turns a bad blend into a cut or a bad cut into a blend.
void addCutRemedies(Remedies& remedies, const Fault& fault);
void addLensRemedies(Remedies& remedies, const Fault& fault, const BuiltCamera& camera);
void addAimRemedies(Remedies& remedies, const Fault& fault, const BuiltCamera& camera);
/// Moves a fixed camera, and keeps its picture as nearly as it can.
void addPlacementRemedies(Remedies& remedies, const Fault& fault, const BuiltCamera& camera);
/// Tunes a camera that follows its subject.
void addRigRemedies(Remedies& remedies, const Fault& fault, const BuiltCamera& camera);
/// Swings a stretch of rail round its subject, or draws it in, to see past something that no small detour sees past.
void addSightRemedies(Remedies& remedies, const Fault& fault);

} // namespace railwright
