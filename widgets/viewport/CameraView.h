#pragma once

#include "widgets/viewport/PictureWidget.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// The active take as the game will show it, letterboxed to the project's aspect. A click tests picking.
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

private:
    /// The picture in device pixels.
    [[nodiscard]] QRect letterbox() const;

    Workspace& m_workspace;
    double m_paintedTime = 0; ///< While playing, a click means the picture on screen, not the one to come.
};

} // namespace railwright
