#include "widgets/timeline/LabPanel.h"

#include "core/tools/draw/DrawList.h"
#include "widgets/controls/SettingField.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QFormLayout>
#include <QMouseEvent>

namespace railwright {

namespace {

class LagPlot : public QWidget {
public:
    explicit LagPlot(Workspace& workspace) : m_workspace(workspace) {
        setMinimumSize(160, 60);
        setStatusTip("How far the camera is from its ideal place   ·   Drag: scrub");
        connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
            if (before.lab != after.lab || before.time != after.time)
                update();
        });
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override {
        m_workspace.playback().seek(axis().timeAt(event->position().x()));
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme::well);
        painter.setRenderHint(QPainter::Antialiasing);
        const EditorState& state = m_workspace.state();
        painter.setPen(theme::quiet);
        if (!state.lab) {
            painter.drawText(rect(), Qt::AlignCenter,
                             state.driving() ? "Keep the run to replay it here." : "Choose a camera to replay.");
            return;
        }
        // The plot is scaled to the fastest machine, so that a trial that blows up leaves the plot instead of
        // flattening the other curves.
        const double most =
            1.3 * std::max(std::ranges::max(state.lab->trials[0].samples, {}, &Trial::Sample::lag).lag, 0.01);
        painter.drawText(rect().adjusted(8, 24, 0, 0), QString("Lag, 0 to %1 m").arg(most, 0, 'f', 2));
        paintRuler(painter, axis(), QRectF(0, 0, width(), 22), state.project().settings->fps);
        for (std::size_t index = state.lab->trials.size(); index-- > 0;) {
            QPolygonF line;
            for (const Trial::Sample& sample : state.lab->trials[index].samples)
                if (const double x = axis().xOf(sample.frame.time); line.isEmpty() || x > line.back().x() + 1)
                    line << QPointF(x, height() - 3 - std::min(sample.lag / most, 2.0) * (height() - 28));
            painter.setPen(qc(colours::trials.at(index)));
            painter.drawPolyline(line);
        }
        paintPlayhead(painter, axis().xOf(state.time), height());
    }

private:
    [[nodiscard]] TimeAxis axis() const {
        const Shared<LabReport> report = m_workspace.state().lab;
        return {0, report ? std::max(report->duration, 0.1) : 1, 8, width() - 8.0};
    }

    Workspace& m_workspace;
};

QString resultOf(const Trial& trial, bool reference) {
    if (trial.blewUp)
        return "blows up";
    const QString gap =
        reference ? "the reference"
                  : QString("%1 mm, %2°").arg(trial.worstGap * 1000, 0, 'f', 1).arg(trial.worstTurn, 0, 'f', 2);
    return trial.warning.empty() ? gap : gap + "; " + qs(trial.warning);
}

} // namespace

LabPanel::LabPanel(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("lab");
    auto* side = new QWidget;
    side->setFixedWidth(250);
    auto* form = new QFormLayout(side);
    form->setContentsMargins(8, 4, 4, 4);
    form->setVerticalSpacing(2);
    const QStringList names{"144 fps", "60 fps", "30 fps", "Hitch"};
    for (std::size_t index = 0; index < colours::trials.size(); ++index) {
        QLabel* name = theme::label(names[static_cast<int>(index)]);
        name->setStyleSheet("color: " + qc(colours::trials.at(index)).name());
        m_results.push_back(theme::label());
        m_results.back()->setToolTip("The worst gap from the 144 fps camera, in place and in aim");
        m_results.back()->setWordWrap(true);
        form->addRow(name, m_results.back());
    }
    auto* hitch =
        new SettingField({.key = "hitch",
                          .unit = "s",
                          .range = {0.02, 2},
                          .step = 0.005,
                          .help = "How long the one slow frame lasts. It comes half way through a run at 60 fps."});
    hitch->setValue(m_hitch);
    hitch->setFrameRate(60);
    form->addRow(theme::label("lasting", "quiet"), hitch);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(side);
    row->addWidget(new LagPlot(workspace), 1);

    connect(hitch, &SettingField::edited, this, [this](double seconds) {
        m_hitch = seconds;
        replay();
    });
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.lab != after.lab)
            showResults(after.lab.get());
        if (before.program != after.program || before.active != after.active)
            QTimer::singleShot(0, this, &LabPanel::replay);
    });
    connect(&m_job, &Job::failed, &workspace, &Workspace::failed);
}

void LabPanel::setActive(bool active) {
    m_active = active;
    replay();
}

void LabPanel::replay() {
    const EditorState& state = m_workspace.state();
    Shared<BuiltCamera> camera =
        m_active && !state.driving() ? findBuilt(state.program->cameras, state.active) : nullptr;
    if (!camera || !camera->take) {
        m_replayed = {};
        if (state.lab)
            m_workspace.setLab(nullptr);
    } else if (!m_job.running() && m_replayed != std::pair(camera, m_hitch)) {
        m_replayed = {camera, m_hitch};
        m_job.start([this, camera, hitch = m_hitch](const Progress&) {
            return [this, report = share(runLab(*camera, hitch))] {
                m_workspace.setLab(report);
                replay();
            };
        });
    }
}

void LabPanel::showResults(const LabReport* report) {
    for (std::size_t index = 0; index < m_results.size(); ++index) {
        m_results[index]->setText(report != nullptr ? resultOf(report->trials[index], index == 0) : QString());
        theme::setRole(m_results[index], report != nullptr && !report->trials[index].warning.empty() ? "warning" : "");
    }
}

} // namespace railwright
