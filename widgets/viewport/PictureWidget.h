#pragma once

#include "widgets/viewport/Renderer.h"

#include <QTimer>
#include <QWidget>

namespace railwright {

/// How a rendered picture reaches the screen. It is drawn quickly while things change, once finely when they stop,
/// and not at all after that.
class PictureWidget : public QWidget {
    Q_OBJECT

public:
    explicit PictureWidget(Renderer& renderer);

    /// Where the picture lies in the widget, on whole device pixels.
    [[nodiscard]] virtual QRectF pictureRect() const { return rect(); }

protected:
    /// Null if there is nothing to show.
    [[nodiscard]] virtual std::optional<Picture> picture() const = 0;
    virtual void paintOver(QPainter& painter) = 0;

    /// The picture is out of date. For a change to what is painted over it, `update()` is enough.
    void invalidate();

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Renderer& m_renderer;
    QImage m_image;
    std::optional<Renderer::Quality> m_wanted = Renderer::Quality::Quick;
    QTimer m_rest;
};

void paintOverlay(QPainter& painter, const Overlay& overlay);

/// Words on a dark plate, in the middle of `area`.
void paintNotice(QPainter& painter, const QRectF& area, const QString& text);

} // namespace railwright
