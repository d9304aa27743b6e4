#include "widgets/window/StatusLine.h"

#include "widgets/controls/JobBar.h"
#include "widgets/controls/Theme.h"
#include "widgets/findings/FindingsPanel.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace railwright {

StatusLine::StatusLine(Workspace& workspace) : m_hint(theme::label({}, "quiet")), m_jobs(new QHBoxLayout) {
    constexpr int messageMilliseconds = 5000;
    setSizeGripEnabled(false);
    m_hint->setObjectName("hint");
    m_hint->setContentsMargins(6, 0, 0, 0);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(m_hint, 1);
    connect(&workspace, &Workspace::informed, this,
            [this](const QString& message) { showMessage(message, messageMilliseconds); });

    auto* jobs = new QWidget;
    jobs->setLayout(m_jobs);
    m_jobs->setContentsMargins({});
    addPermanentWidget(jobs);

    auto* reading = new JobBar([&workspace] { return workspace.levels().done(); });
    m_jobs->addWidget(reading);
    connect(reading, &JobBar::cancelled, &workspace.levels(), &LevelLibrary::cancel);
    connect(&workspace, &Workspace::changed, reading, [reading](const EditorState& before, const EditorState& after) {
        if (before.loading() != after.loading())
            after.loading() ? reading->begin("Reading") : reading->end();
    });

    auto* verdict = new QToolButton;
    verdict->setObjectName("verdict");
    verdict->setToolTip("Show the findings");
    verdict->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    verdict->setFocusPolicy(Qt::NoFocus);
    addPermanentWidget(verdict);
    connect(verdict, &QToolButton::clicked, this, &StatusLine::verdictClicked);
    connect(&workspace, &Workspace::changed, this, [verdict](const EditorState& before, const EditorState& after) {
        verdict->setText(verdictOf(after));
        if (before.report != after.report)
            verdict->setIcon(theme::icon(
                after.report->count(true) > 0 ? "error" : (after.report->count(false) > 0 ? "warning" : "tick")));
    });
}

void StatusLine::setHint(const QString& hint) {
    m_hint->setText(hint);
}

void StatusLine::watch(Job& job, const QString& doing) {
    auto* bar = new JobBar([&job] { return job.done(); });
    m_jobs->addWidget(bar);
    connect(bar, &JobBar::cancelled, &job, &Job::cancel);
    connect(&job, &Job::runningChanged, bar, [bar, doing](bool running) { running ? bar->begin(doing) : bar->end(); });
}

} // namespace railwright
