#include "widgets/workspace/ShowFinding.h"

namespace railwright {

namespace {

/// A selected waiver would go on showing in the inspector, as if it were the chosen finding's.
void deselectWaivers(Workspace& workspace) {
    if (const Selection& selection = workspace.state().selection;
        !selection.empty() && selection.begin()->kind == Kind::Waiver)
        workspace.select({});
}

} // namespace

// Both functions copy the finding first, because a change of state may drop the report that holds it.

void showFinding(Workspace& workspace, const Finding& finding) {
    if (workspace.state().driving())
        return;
    const Shared<Finding> chosen = share(finding);
    workspace.playback().setRecording(nullptr);
    deselectWaivers(workspace);
    if (chosen->place)
        workspace.select({{Kind::Place, chosen->take, *chosen->place}});
    else if (workspace.state().placed)
        workspace.select({});
    EditorState next = workspace.state();
    next.chosen = chosen;
    next.active = next.scene = chosen->take;
    next.playing = false;
    next.time = next.onFrame(chosen->worstAt);
    workspace.publish(std::move(next));
}

void showFinding(Workspace& workspace, const SurveyFinding& finding) {
    constexpr double pause = 1; // The seconds for which the player stands at the end, before the replay begins again.
    const Shared<SurveyFinding> replayed = share(finding);
    const Shared<BuiltDirector> director = findBuilt(workspace.state().whole->directors, finding.director);
    if (workspace.state().driving() || !director || !director->subject)
        return;
    deselectWaivers(workspace);
    EditorState next = workspace.state();
    next.replayed = replayed;
    next.chosen.reset();
    next.active = replayed->director;
    Replay replay = replayed->replay;
    replay.steps.push_back({pause});
    const Shared<RecordedMotion> motion = share(perform(replay, playerOf(*next.whole, *director->subject)).motion);
    workspace.setRecording(motion, std::move(next));
    workspace.playback().setRange(Span{motion->start, motion->duration()});
    workspace.playback().seek(motion->start);
    workspace.playback().setPlaying(true);
}

} // namespace railwright
