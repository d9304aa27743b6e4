#pragma once

#include "core/tools/gizmo/FramingGrips.h"
#include "core/tools/gizmo/PictureComposer.h"
#include "widgets/viewport/PictureWidget.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// Shows the active take as the game will show it, letterboxed to the project's aspect. A click runs a picking test,
/// or chooses a target. While the framing tool is on, the camera's framing grips can be dragged, and while composing,
/// so can anything in the picture.
class CameraView : public PictureWidget {
    Q_OBJECT

public:
    CameraView(Workspace& workspace, Renderer& renderer);

    [[nodiscard]] QRectF pictureRect() const override;
    [[nodiscard]] QSize sizeHint() const override { return {416, 234}; }

protected:
    [[nodiscard]] std::optional<Picture> picture() const override;
    void paintOver(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// The rectangle that the picture fills in the widget, in device pixels.
    [[nodiscard]] QRect letterbox() const;

    /// The camera whose framing grips are shown, or null if no grips are shown.
    [[nodiscard]] Shared<Camera> framed() const;
    [[nodiscard]] Pixel pictureSize() const { return {pictureRect().width(), pictureRect().height()}; }
    /// What composing works on, or nothing unless the user is composing with a camera that can be posed.
    [[nodiscard]] std::optional<PictureComposer::Shot> composed() const;
    [[nodiscard]] Pixel placeOf(const QMouseEvent& event) const;
    void compose(const QMouseEvent& event);
    void endDrag(bool kept);
    /// What a left click hits, or null for any other click and for one outside the picture.
    [[nodiscard]] Shared<Pick> pickAt(const QMouseEvent& event) const;
    void takeTarget(const QMouseEvent& event);

    Workspace& m_workspace;
    std::optional<FramingGrips::Grip> m_grip; ///< The framing grip under the mouse.
    bool m_dragging = false;
    PictureComposer m_composer;
    std::optional<QPointF> m_composingFrom; ///< Where the button went down, during a gesture of composing.
    bool m_composingMoved = false;
    /// The take's time in the picture on screen, in seconds. During playback a click picks in this picture, and not in
    /// the next frame.
    double m_paintedTime = 0;
};

} // namespace railwright
