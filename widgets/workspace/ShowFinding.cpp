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
    EditorState next = workspace.state();
    next.chosen = chosen;
    next.active = next.scene = chosen->take;
    next.playing = false;
    next.time = next.onFrame(chosen->worstAt);
    workspace.publish(std::move(next));
}

void showFinding(Workspace& workspace, const SurveyFinding& finding) {
    constexpr double before = 3;
    constexpr double after = 2;
    const Shared<SurveyFinding> replayed = share(finding);
    const Shared<BuiltDirector> director = findBuilt(workspace.state().whole->directors, finding.director);
    if (workspace.state().driving() || !director || !director->subject)
        return;
    deselectWaivers(workspace);
    EditorState next = workspace.state();
    next.replayed = replayed;
    next.chosen.reset();
    next.active = replayed->director;
    const double fps = next.project().settings->fps;
    workspace.setRecording(recordingOf(replayed->walk, *director->subject, fps), std::move(next));
    const double shown = replayed->time > 0 ? replayed->time : workspace.state().duration();
    workspace.playback().setRange(Span{shown - before, shown + after});
    workspace.playback().seek(shown - before);
    workspace.playback().setPlaying(true);
}

} // namespace railwright
