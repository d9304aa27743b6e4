#pragma once

#include "widgets/viewport/Renderer.h"

#include <QTimer>
#include <QWidget>

namespace railwright {

/// How long a picture may take while the view moves.
inline constexpr double slowFrameSeconds = 0.02;

/// The share of a picture's width and height to draw while it moves, given how long a coarse picture with every pixel
/// takes.
[[nodiscard]] constexpr double affordableResolution(double seconds, double slowSeconds = slowFrameSeconds) {
    return seconds <= slowSeconds ? 1 : (seconds <= 1.4 * slowSeconds ? 0.7 : 0.5);
}

/// The base of the widgets that show a rendered picture. The picture is drawn at quick quality while things change,
/// once at fine quality when they stop, and not at all after that. If frames are slow, the quick pictures get fewer
/// triangles and then fewer pixels. The fine picture is drawn in slices, so that a change need not wait for all of it.
/// The window never waits long for the renderer: the old picture stays until a slow one arrives.
class PictureWidget : public QWidget {
    Q_OBJECT

public:
    explicit PictureWidget(Renderer& renderer);

    /// Where the picture lies in the widget, on whole device pixels.
    [[nodiscard]] virtual QRectF pictureRect() const { return rect(); }

    /// Whether the widget shows an up-to-date picture at fine quality.
    [[nodiscard]] bool atRest() const { return !m_stale && !m_moving; }

    /// Sets how long a quick picture may take. A slower picture makes the following pictures coarser, and then smaller.
    void setSlowSeconds(double seconds) { m_slowSeconds = seconds; }
    /// Whether the picture on screen was drawn with fewer pixels than it covers, and has been stretched to fit.
    [[nodiscard]] bool showsReducedResolution() const {
        return !m_image.isNull() && m_image.devicePixelRatio() < devicePixelRatioF();
    }

protected:
    /// The picture to render, or nothing if there is nothing to show.
    [[nodiscard]] virtual std::optional<Picture> picture() const = 0;
    virtual void paintOver(QPainter& painter) = 0;

    /// Marks the picture as out of date. If only what is painted over the picture has changed, `update()` is enough.
    void invalidate();

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void startQuickPicture();
    void finishQuickPicture();
    void startSlice();
    void finishSlice();
    void paintOverPicture(QPainter& painter);

    Renderer& m_renderer;
    std::optional<Picture> m_picture;
    QImage m_image;
    bool m_stale = true;
    std::chrono::steady_clock::time_point m_changed; ///< When the picture last went out of date.
    bool m_moving = false; ///< Whether the last picture has yet to be finished at fine quality.
    /// Whether quick pictures use the coarse meshes. True until a fine picture shows that drawing every triangle is
    /// fast enough.
    bool m_coarse = true;
    double m_resolution = 1; ///< What `affordableResolution` last gave.
    std::size_t m_slice = 0; ///< The index of the next slice of the fine picture to draw.
    double m_fineSeconds = 0;
    double m_slowSeconds = slowFrameSeconds;
    QTimer m_next;
    std::future<Renderer::Drawn> m_quick; ///< The quick picture that is being drawn, if there is one.
    std::future<Renderer::Drawn> m_fine;  ///< The same for a slice.
    QTimer m_poll;
    bool m_measuring = false; ///< Whether `m_quick` has every pixel, and so shows how many the next can afford.
    bool m_late = false;      ///< Whether the last quick picture took too long to wait for.
    /// What was to be painted over a late picture when it was asked for: the one on screen, and the one being drawn.
    /// The project may have moved on since, and gizmos and labels must stay on what they belong to.
    QImage m_overlay;
    QImage m_nextOverlay;
};

void paintOverlay(QPainter& painter, const Overlay& overlay);

/// Paints text on a dark background, in the middle of `area`.
void paintNotice(QPainter& painter, const QRectF& area, const QString& text);

} // namespace railwright
