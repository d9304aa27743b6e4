#pragma once

#include "core/tools/FramingGrips.h"
#include "widgets/viewport/PictureWidget.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// The active take as the game will show it, letterboxed to the project's aspect. A click tests picking, and
/// while framing, its grips can be dragged.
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
    /// The picture in device pixels.
    [[nodiscard]] QRect letterbox() const;

    /// The camera whose framing grips show, or null.
    [[nodiscard]] Shared<Camera> framed() const;
    [[nodiscard]] Pixel pictureSize() const { return {pictureRect().width(), pictureRect().height()}; }
    void endDrag(bool kept);
    void testPick(const QMouseEvent& event);

    Workspace& m_workspace;
    std::optional<FramingGrips::Grip> m_grip; ///< Under the mouse.
    bool m_dragging = false;
    double m_paintedTime = 0; ///< While playing, a click means the picture on screen, not the one to come.
};

} // namespace railwright
