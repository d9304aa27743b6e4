#pragma once

#include "widgets/viewport/Renderer.h"

#include <QTimer>
#include <QWidget>

namespace railwright {

/// How a rendered picture reaches the screen. It is drawn quickly while things change, once finely when they stop,
/// and not at all after that. Where frames are slow, the quick ones have fewer triangles and then fewer pixels. The
/// fine one is drawn in slices between events, so no level is large enough to hold up the window.
class PictureWidget : public QWidget {
    Q_OBJECT

public:
    explicit PictureWidget(Renderer& renderer);

    /// Where the picture lies in the widget, on whole device pixels.
    [[nodiscard]] virtual QRectF pictureRect() const { return rect(); }

    /// Whether it shows the fine picture of things as they are.
    [[nodiscard]] bool atRest() const { return !m_stale && !m_moving; }

    /// A quick picture that takes longer than this makes the next ones coarser, and then smaller.
    void setSlowSeconds(double seconds) { m_slowSeconds = seconds; }
    /// Whether the picture on screen was drawn with half the pixels each way.
    [[nodiscard]] bool showsHalfResolution() const {
        return !m_image.isNull() && m_image.devicePixelRatio() < devicePixelRatioF();
    }

protected:
    /// Null if there is nothing to show.
    [[nodiscard]] virtual std::optional<Picture> picture() const = 0;
    virtual void paintOver(QPainter& painter) = 0;

    /// The picture is out of date. For a change to what is painted over it, `update()` is enough.
    void invalidate();

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void drawQuickly();
    void drawSlice();

    Renderer& m_renderer;
    std::optional<Picture> m_picture;
    QImage m_image;
    bool m_stale = true;
    bool m_moving = false;   ///< The last picture never got as far as its fine form.
    bool m_coarse = true;    ///< Until a fine picture shows that all the triangles are quick enough.
    bool m_halved = false;   ///< Even coarse pictures have been slow.
    std::size_t m_slice = 0; ///< The next of the fine picture.
    double m_fineSeconds = 0;
    double m_slowSeconds = 0.05;
    QTimer m_next;
};

void paintOverlay(QPainter& painter, const Overlay& overlay);

/// Words on a dark plate, in the middle of `area`.
void paintNotice(QPainter& painter, const QRectF& area, const QString& text);

} // namespace railwright
