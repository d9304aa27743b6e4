#include "widgets/window/StatusLine.h"
#include "widgets/controls/Text.h"

#include "widgets/controls/JobBar.h"
#include "widgets/controls/Theme.h"
#include "widgets/findings/FindingsPanel.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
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
    connect(reading, &JobBar::cancelled, &workspace.levels(), &AssetLibrary::cancel);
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
        if (before.report != after.report || before.surveys != after.surveys)
            verdict->setIcon(
                theme::icon(after.findingCount(true) > 0
                                ? "error"
                                : (after.findingCount(false) > 0 || after.lacksASurvey() ? "warning" : "tick")));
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

void StatusLine::watch(const LiveLink& link, const QList<QAction*>& actions) {
    auto* button = new QToolButton;
    button->setObjectName("link");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    m_jobs->addWidget(button);
    button->hide();
    connect(&link, &LiveLink::changed, button, [button, &link] {
        const LinkedGame* game = link.games().empty() ? nullptr : link.games().back();
        const QString problem = game != nullptr ? game->problem() : QString();
        QString text = "Waiting for a game";
        if (game != nullptr)
            text = game->engine().usualRuntime == Runtime::None ? "Linked to a game"
                                                                : "Linked to " + qs(std::string(game->engine().label));
        if (link.isRecording())
            text += ", recording";
        else if (link.showsPlayhead())
            text += ", showing the playhead";
        button->setText(problem.isEmpty() ? text : text + ", but not sending edits");
        button->setToolTip(problem.isEmpty() ? "The live link" : "<p>" + capitalised(problem).toHtmlEscaped());
        button->setIcon(theme::icon(!problem.isEmpty() ? "warning" : (link.isRecording() ? "record" : "drive")));
        button->setVisible(link.isOn() || link.isRecording());
    });
}

} // namespace railwright
