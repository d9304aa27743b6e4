#include "widgets/workspace/SurveyJob.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"

namespace railwright {

SurveyJob::SurveyJob(Workspace& workspace) : m_workspace(workspace) {
    constexpr int pauseMilliseconds = 150; // A survey takes every core, so it waits until the user has paused.
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &SurveyJob::start);
    connect(&m_job, &Job::failed, &workspace, &Workspace::failed);
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.whole == after.whole)
            return;
        if (m_job.running() && !after.driving() && surveysDue(*after.whole, after.surveys) == m_running)
            return;
        m_job.cancel();
        if (!after.surveyed)
            m_pause.start();
    });
    m_pause.start();
}

void SurveyJob::start() {
    const EditorState& state = m_workspace.state();
    if (state.surveyed || state.driving() || state.loading())
        return;
    m_running = surveysDue(*state.whole, state.surveys);
    m_job.start([&workspace = m_workspace, shown = state.whole, due = m_running,
                 earlier = state.surveys](const Progress& progress) {
        // A finding that is being replayed must not take the place of the player's start.
        const Program program = compile(shown->project, shown->assets, *shown);
        const Survey none;
        Surveys surveys;
        for (const auto& [director, inputs] : due) {
            Survey result;
            try {
                result = survey(program, director, {}, progress.step(surveys.size(), due.size()),
                                earlier.contains(director) ? *earlier.at(director) : none);
            } catch (const Error& error) {
                result.problem = error.what();
            }
            result.inputs = inputs;
            surveys[director] = share(std::move(result));
        }
        // An edit that changes which surveys are due cancels the job, so these and the others are all current.
        return [&workspace, surveys]() mutable {
            surveys.insert(workspace.state().surveys.begin(), workspace.state().surveys.end());
            workspace.setSurveys(surveys);
        };
    });
}

} // namespace railwright
