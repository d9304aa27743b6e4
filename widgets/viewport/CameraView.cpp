#include "widgets/viewport/CameraView.h"

#include "widgets/viewport/ShotPicture.h"

#include <QMouseEvent>
#include <QPainter>

namespace railwright {

CameraView::CameraView(Workspace& workspace, Renderer& renderer) : PictureWidget(renderer), m_workspace(workspace) {
    setObjectName("cameraView");
    setMinimumSize(200, 112);
    setCursor(Qt::CrossCursor);
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setStatusTip("Click: test picking at that pixel");
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.program != after.program || before.time != after.time || before.active != after.active ||
            before.proposal != after.proposal || after.hasBakedMoreThan(before))
            invalidate();
        else if (before.pick != after.pick || before.guides != after.guides ||
                 before.tools.framing != after.tools.framing)
            update();
    });
}

QRect CameraView::letterbox() const {
    const QSize room = size() * devicePixelRatioF();
    const double aspect = m_workspace.state().project().settings->aspect.ratio();
    const QSize fitted = QSizeF(aspect, 1).scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    return {QPoint((room.width() - fitted.width()) / 2, (room.height() - fitted.height()) / 2), fitted};
}

QRectF CameraView::pictureRect() const {
    const QRectF box = letterbox();
    return {box.topLeft() / devicePixelRatioF(), box.size() / devicePixelRatioF()};
}

std::optional<Picture> CameraView::picture() const {
    const EditorState& state = m_workspace.state();
    const Shared<LazyTake> take = state.take();
    if (!take)
        return std::nullopt;
    return shotPicture(*state.program, take->glimpse(state.time).frame, take->glimpse(state.time).notes, state.time,
                       letterbox().size(), devicePixelRatioF());
}

void CameraView::paintOver(QPainter& painter) {
    const EditorState& state = m_workspace.state();
    m_paintedTime = state.time;
    if (!state.take()) {
        paintNotice(painter, rect(),
                    state.active == 0 ? "No camera yet. Lay a rail, or choose one from the Add menu."
                                      : state.problemOf(state.activeRef()));
        return;
    }
    painter.setClipRect(pictureRect());
    painter.translate(pictureRect().topLeft());
    Overlay overlay;
    drawGuides(overlay, state.guides, *state.project().settings, state.cameraOnScreen()->source->lens.fovAxis,
               pictureSize());
    if (const Shared<Camera> camera = framed())
        FramingGrips(*camera, pictureSize()).draw(overlay, m_grip);
    paintOverlay(painter, overlay);
    if (state.pick && state.pick->hit) {
        const View view = View::through(state.take()->glimpse(state.time).frame, pictureSize());
        if (const std::optional<Pixel> at = view.project(state.pick->hit->position))
            paintOverlay(painter, {{{circle(*at, 6), ink::outline, 4}, {circle(*at, 6), ink::pick, 2}}});
    }
}

Shared<Camera> CameraView::framed() const {
    const EditorState& state = m_workspace.state();
    const Shared<BuiltCamera> camera = state.tools.framing ? state.cameraOnScreen() : nullptr;
    return camera && camera->source->aimsAtSomething() ? camera->source : nullptr;
}

void CameraView::endDrag(bool kept) {
    if (std::exchange(m_dragging, false))
        m_workspace.endDrag(kept);
}

void CameraView::mousePressEvent(QMouseEvent* event) {
    if (m_dragging)
        return;
    mouseMoveEvent(event);
    m_dragging = m_grip && event->button() == Qt::LeftButton;
    if (m_dragging)
        m_workspace.beginDrag([this] { endDrag(false); });
    else
        testPick(*event);
}

void CameraView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position() - pictureRect().topLeft();
    const Shared<Camera> camera = framed();
    if (camera && m_dragging && m_grip) {
        const Edit edit =
            FramingGrips(*camera, pictureSize()).dragged(m_workspace.history().settled(), *m_grip, {at.x(), at.y()});
        m_workspace.edit([&](History& history) { history.propose(edit); });
        return;
    }
    const auto grip = camera ? FramingGrips(*camera, pictureSize()).gripAt({at.x(), at.y()}) : std::nullopt;
    if (std::exchange(m_grip, grip) != grip)
        update();
    setCursor(grip ? Qt::OpenHandCursor : Qt::CrossCursor);
}

void CameraView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    endDrag(true);
}

void CameraView::testPick(const QMouseEvent& event) {
    const EditorState& state = m_workspace.state();
    const QRect box = letterbox();
    const QPointF device = event.position() * devicePixelRatioF();
    const QPoint pixel(static_cast<int>(std::floor(device.x() + 1e-6)),
                       static_cast<int>(std::floor(device.y() + 1e-6)));
    if (event.button() != Qt::LeftButton || !state.take() || !box.contains(pixel)) {
        m_workspace.setPick(nullptr);
        return;
    }
    // The middle of the device pixel under the mouse is where its colour was taken.
    const View view = View::through(state.take()->glimpse(m_paintedTime).frame,
                                    {static_cast<double>(box.width()), static_cast<double>(box.height())});
    m_workspace.setPick(share(
        pick(state.program->shownAt(m_paintedTime), view, {pixel.x() - box.x() + 0.5, pixel.y() - box.y() + 0.5})));
}

} // namespace railwright
