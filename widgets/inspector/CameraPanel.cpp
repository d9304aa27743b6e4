#include "widgets/inspector/CameraPanel.h"

#include "core/bake/Remarks.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QToolButton>

namespace railwright {

CameraPanel::CameraPanel(Workspace& workspace, QWidget* view, QAction* framing, const QList<QAction*>& guides)
    : m_aspect(FieldEditor::make(workspace, *fieldOf<Settings>("aspect"))),
      m_fov(FieldEditor::make(workspace, *fieldOf<Camera>("lens.fov"))),
      m_axis(FieldEditor::make(workspace, *fieldOf<Camera>("lens.fovAxis"))), m_remark(theme::label()) {
    setObjectName("cameraPanel");
    m_cameras->setToolTip("The camera or sequence to watch");
    m_cameras->setFocusPolicy(Qt::TabFocus);
    m_cameras->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_aspect->setFixedWidth(78);
    m_fov->setFixedWidth(60);
    m_axis->setFixedWidth(100);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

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
    auto* frame = new QToolButton;
    frame->setDefaultAction(framing);
    auto* ruled = new QToolButton;
    ruled->setIcon(theme::icon("guides"));
    ruled->setToolTip("Guides");
    ruled->setPopupMode(QToolButton::InstantPopup);
    ruled->addActions(guides);
    addRow({m_cameras, frame, ruled, theme::label("Aspect", "quiet"), m_aspect}, 0);
    column->addWidget(view, 1);
    addRow({theme::label("FOV", "quiet"), m_fov, m_axis, m_remark}, 3);

    connect(m_cameras, &QComboBox::activated, this,
            [this, &workspace](int index) { workspace.activate(m_cameras->itemData(index).toUInt()); });
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.program != after.program || before.active != after.active)
            showCameras(after);
        showLens(after);
        showFov(after);
    });
    showCameras(workspace.state());
}

void CameraPanel::showCameras(const EditorState& state) {
    m_cameras->clear();
    for (const Ref take : state.program->takes())
        m_cameras->addItem(theme::icon(qs(nounFor(take.kind))), qs(displayName(state.project(), take)), take.id);
    m_cameras->setCurrentIndex(m_cameras->findData(state.active));
    m_aspect->showParts({Ref()});
}

void CameraPanel::showLens(const EditorState& state) {
    const Shared<BuiltCamera> camera = state.cameraOnScreen();
    // A value that is being typed or scrubbed stays with its camera, though a sequence cuts to another.
    const bool inUse =
        m_fov->isAncestorOf(QApplication::focusWidget()) || m_fov->isAncestorOf(QWidget::keyboardGrabber());
    if (camera && m_shown && (camera == m_shown || (inUse && camera->source->id != m_shown->source->id)))
        return;
    m_shown = camera;
    const Selection parts = camera ? Selection{refTo(*camera->source)} : Selection();
    const bool keyed = camera && camera->hasKeyedFov();
    m_fov->showParts(keyed ? Selection() : parts);
    m_fov->setToolTip(tipText(keyed
                                  ? "The rail's points set the FOV. Select them (Ctrl+A) to change or clear their keys."
                                  : qs(fieldOf<Camera>("lens.fov")->help)));
    m_axis->showParts(parts);
}

void CameraPanel::showFov(const EditorState& state) {
    Remark remark;
    if (const Shared<LazyTake> take = state.take()) {
        const runtime::FovAxis axis = m_shown->source->lens.fovAxis;
        const runtime::Fov fov = take->glimpse(state.time).frame.fov;
        remark = remarkOnFov(fov, axis);
        // A keyed FOV is not the lens's to set, so the field only shows it.
        if (!m_fov->isEnabled())
            m_fov->showValues({snapped(axis == runtime::FovAxis::Vertical ? fov.vertical : fov.horizontal, 0.1)});
    }
    m_remark->setText(qs(remark.text));
    m_remark->setToolTip(m_remark->text());
    theme::setRole(m_remark, remark.warning ? "warning" : "quiet");
}

} // namespace railwright
