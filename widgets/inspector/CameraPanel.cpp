#include "widgets/inspector/CameraPanel.h"

#include "core/bake/FieldHints.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QToolButton>

namespace railwright {

CameraPanel::CameraPanel(Workspace& workspace, QWidget* view, const QList<QAction*>& tools,
                         const QList<QAction*>& guides)
    : m_aspect(FieldEditor::make(workspace, *fieldOf<Settings>("aspect"))),
      m_fov(FieldEditor::make(workspace, *fieldOf<Camera>("lens.fov"))),
      m_axis(FieldEditor::make(workspace, *fieldOf<Camera>("lens.fovAxis"))), m_hint(theme::label()) {
    setObjectName("cameraPanel");
    m_cameras->setToolTip("The camera, sequence or director to watch");
    m_cameras->setFocusPolicy(Qt::TabFocus);
    m_cameras->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_aspect->setFixedWidth(78);
    m_fov->setFixedWidth(60);
    m_axis->setFixedWidth(100);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    const auto addRow = [&](const QList<QWidget*>& widgets, int stretched) {
        auto* row = new QHBoxLayout;
        row->setContentsMargins(8, 4, 8, 4);
        row->setSpacing(6);
        for (QWidget* widget : widgets)
            row->addWidget(widget);
        row->setStretch(stretched, 1);
        column->addLayout(row);
    };
    QList<QWidget*> top{m_cameras};
    for (QAction* tool : tools) {
        auto* button = new QToolButton;
        button->setDefaultAction(tool);
        top << button;
    }
    auto* ruled = new QToolButton;
    ruled->setIcon(theme::icon("guides"));
    ruled->setToolTip("Guides");
    ruled->setPopupMode(QToolButton::InstantPopup);
    ruled->addActions(guides);
    addRow(top << ruled << m_aspect, 0);
    column->addWidget(view, 1);
    addRow({theme::label("FOV", "quiet"), m_fov, m_axis, m_hint}, 3);

    connect(m_cameras, &QComboBox::activated, this,
            [this, &workspace](int index) { workspace.activate(m_cameras->itemData(index).toUInt()); });
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.proposal != after.proposal)
            m_shown.reset();
        if (before.program != after.program || before.active != after.active || before.proposal != after.proposal)
            showCameras(after);
        showLens(after);
        showFov(after);
    });
    showCameras(workspace.state());
}

void CameraPanel::showCameras(const EditorState& state) {
    m_cameras->clear();
    const Shared<Program> program = state.shownProgram();
    for (const Ref take : program->takes())
        m_cameras->addItem(theme::icon(qs(nounFor(take.kind))), qs(displayName(program->project, take)), take.id);
    m_cameras->setCurrentIndex(m_cameras->findData(state.shownTake()));
    m_cameras->setEnabled(state.shownTake() == state.active);
    m_aspect->showParts({Ref()});
}

void CameraPanel::showLens(const EditorState& state) {
    const Shared<BuiltCamera> camera = state.cameraOnScreen();
    // A value that is being typed or scrubbed stays with its camera, even if a sequence cuts to another camera.
    const bool inUse =
        m_fov->isAncestorOf(QApplication::focusWidget()) || m_fov->isAncestorOf(QWidget::keyboardGrabber());
    if (camera && m_shown && (camera == m_shown || (inUse && camera->source->id != m_shown->source->id)))
        return;
    m_shown = camera;
    // A proposed camera may not be in the project, so it cannot be edited yet.
    const Selection parts = camera && !state.proposal ? Selection{refTo(*camera->source)} : Selection();
    const bool keyed = camera && camera->hasKeyedFov();
    const bool bound = camera && camera->source->binds("lens.fov");
    m_fov->showParts(keyed || bound ? Selection() : parts);
    QString tip = qs(fieldOf<Camera>("lens.fov")->help);
    if (keyed)
        tip = "Keys set the FOV. Choose FOV in the timeline to change or remove them.";
    else if (bound)
        tip = "A binding sets the FOV. Change its curve in the camera's inspector.";
    m_fov->setToolTip(tipText(tip));
    m_axis->showParts(parts);
    if (camera && state.proposal)
        m_axis->showValues({fieldOf<Camera>("lens.fovAxis")->get(*camera->source)});
}

void CameraPanel::showFov(const EditorState& state) {
    FieldHint hint;
    if (const Shared<LazyTake> take = state.take()) {
        const runtime::FovAxis axis = m_shown->source->lens.fovAxis;
        const runtime::Fov fov = take->preview(state.time).frame.fov;
        hint = hintForFov(fov, axis);
        // When keys set the FOV, or in a proposal, the field is disabled and only shows the FOV at the playhead.
        if (!m_fov->isEnabled())
            m_fov->showValues({snapped(axis == runtime::FovAxis::Vertical ? fov.vertical : fov.horizontal, 0.1)});
    }
    m_hint->setText(qs(hint.text));
    m_hint->setToolTip(m_hint->text());
    theme::setRole(m_hint, hint.warning ? "warning" : "quiet");
}

} // namespace railwright
