#include "widgets/workspace/SurveyJob.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"

namespace railwright {

SurveyJob::SurveyJob(Workspace& workspace) : m_workspace(workspace) {
    constexpr int pauseMilliseconds = 400; // A survey takes every core, so it waits until the user has paused.
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &SurveyJob::start);
    connect(&m_job, &Job::failed, &workspace, &Workspace::failed);
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.program == after.program || after.surveyed)
            return;
        m_job.cancel();
        m_pause.start();
    });
    m_pause.start();
}

void SurveyJob::start() {
    const EditorState& state = m_workspace.state();
    if (state.surveyed || state.driving() || state.loading())
        return;
    m_job.start([&workspace = m_workspace, shown = state.program](const Progress& progress) {
        // A walk that is being replayed must not take the place of the player's start.
        const Program program = compile(shown->project, shown->assets, *shown);
        std::map<Id, Shared<Survey>> surveys;
        for (const auto& director : program.project.directors) {
            try {
                surveys[director->id] = share(survey(program, director->id, usualSpacing,
                                                     progress.step(surveys.size(), program.directors.size())));
            } catch (const Error& error) {
                surveys[director->id] = share(Survey{.problem = error.what()});
            }
        }
        return [&workspace, surveys, project = program.project] {
            if (project == workspace.state().project())
                workspace.setSurveys(surveys);
        };
    });
}

} // namespace railwright
