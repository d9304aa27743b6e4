#include "widgets/viewport/PictureWidget.h"

#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QPainter>

#include <ranges>

namespace railwright {

namespace {

bool arrives(const std::future<Renderer::Drawn>& drawn, std::chrono::steady_clock::time_point by = {}) {
    return drawn.valid() && drawn.wait_until(by) == std::future_status::ready;
}

/// Moves a label that hangs over the edge of a picture, or lies just outside it, so that all of it can be read.
QPointF keptInside(const QRectF& picture, const QRectF& extent, QPointF at) {
    constexpr double reach = 24;
    if (!picture.adjusted(0, 0, reach, reach).contains(at))
        return at;
    return {std::min(at.x(), picture.right() - extent.right()), std::min(at.y(), picture.bottom() - extent.bottom())};
}

} // namespace

PictureWidget::PictureWidget(Renderer& renderer) : m_renderer(renderer) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &PictureWidget::startSlice);
    m_poll.setInterval(1);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (arrives(m_quick)) {
            finishQuickPicture();
            repaint();
        }
        if (arrives(m_fine))
            finishSlice();
        if (!m_quick.valid() && !m_fine.valid())
            m_poll.stop();
    });
}

void PictureWidget::invalidate() {
    m_stale = true;
    m_changed = std::chrono::steady_clock::now();
    m_next.stop();
    m_fine = {};
    if (!m_quick.valid())
        update();
}

void PictureWidget::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void PictureWidget::startQuickPicture() {
    m_stale = false;
    m_next.stop();
    m_fine = {};
    m_slice = 0;
    m_fineSeconds = 0;
    m_picture = picture();
    if (!m_picture) {
        m_image = {};
        m_moving = false;
        return;
    }
    // The first picture of each movement has every pixel, and measures how many the rest can afford.
    const double resolution = std::exchange(m_moving, true) ? m_resolution : 1;
    m_measuring = resolution == 1;
    Picture quick = *m_picture;
    quick.pixelRatio *= resolution;
    m_quick = m_renderer.start(std::move(quick), m_coarse ? Renderer::Quality::Coarse : Renderer::Quality::Quick);
    if (!m_late && arrives(m_quick, m_changed + m_renderer.longestWait))
        return finishQuickPicture();

    m_nextOverlay = QImage(size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    m_nextOverlay.setDevicePixelRatio(devicePixelRatioF());
    m_nextOverlay.setDotsPerMeterY(qRound(logicalDpiY() / 0.0254));
    m_nextOverlay.fill(Qt::transparent);
    QPainter painter(&m_nextOverlay);
    painter.setFont(font());
    paintOverPicture(painter);
    m_poll.start();
}

void PictureWidget::finishQuickPicture() {
    constexpr int restMilliseconds = 250;
    const Renderer::Drawn drawn = m_quick.get();
    m_image = drawn.image.value_or(QImage());
    m_overlay = std::exchange(m_nextOverlay, {});
    m_late = std::chrono::duration<double>(drawn.seconds) > m_renderer.longestWait;
    if (m_measuring && !drawn.madeResources) {
        m_resolution = m_coarse ? affordableResolution(drawn.seconds, m_slowSeconds) : 1;
        m_coarse = m_coarse || drawn.seconds > m_slowSeconds;
    }
    if (!m_stale)
        m_next.start(restMilliseconds);
}

void PictureWidget::startSlice() {
    if (!m_picture)
        return;
    m_fine = m_renderer.start(*m_picture, Renderer::Quality::Fine, m_slice++, this);
    m_poll.start();
}

void PictureWidget::finishSlice() {
    constexpr double quickEnough = 0.1;
    const Renderer::Drawn drawn = m_fine.get();
    m_fineSeconds += drawn.seconds;
    if (!drawn.image)
        return startSlice();
    m_image = *drawn.image;
    m_moving = false;
    // A level that fits in one slice says nothing about how fast the next level will draw, so stay coarse.
    m_coarse = m_slice == 1 || m_fineSeconds > quickEnough;
    update();
}

void PictureWidget::paintOverPicture(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    paintOver(painter);
}

void PictureWidget::paintEvent(QPaintEvent* /*event*/) {
    if (!m_quick.valid() && (m_stale || (m_picture && m_picture->pixelRatio != devicePixelRatioF())))
        startQuickPicture();
    if (!m_quick.valid())
        m_overlay = {};
    QPainter painter(this);
    painter.fillRect(rect(), theme::letterbox);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, showsReducedResolution());
    painter.drawImage(pictureRect(), m_image);
    if (m_quick.valid())
        painter.drawImage(rect(), m_overlay.isNull() ? m_nextOverlay : m_overlay);
    else
        paintOverPicture(painter);
}

void paintOverlay(QPainter& painter, const Overlay& overlay) {
    // Where labels would overlap, only the later label is drawn.
    std::vector<QRectF> taken;
    for (const Label& label : overlay.labels | std::views::reverse) {
        const QRectF extent = QFontMetricsF(painter.font()).boundingRect(qs(label.text)).adjusted(-3, 0, 3, 0);
        const QPointF at = keptInside(painter.window(), extent, {label.at.x, label.at.y + 4});
        const QRectF plate = extent.translated(at);
        if (!plate.intersects(painter.window()) ||
            std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(plate); }))
            continue;
        taken.push_back(plate);
        painter.setPen(Qt::NoPen);
        painter.setBrush(qc(colours::outline.faded(0.85)));
        painter.drawRoundedRect(plate, 3, 3);
        const QColor colour = qc(label.colour).toHsl();
        painter.setPen(QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(), std::max(colour.lightnessF(), 0.74F),
                                        colour.alphaF()));
        painter.drawText(at, qs(label.text));
    }
    for (const Shape2D& figure : overlay.figures) {
        QPolygonF points;
        for (const Pixel point : figure.points)
            points.append({point.x, point.y});
        painter.setPen(QPen(qc(figure.line), figure.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (const std::optional<Colour> fill = figure.fill) {
            painter.setBrush(qc(*fill));
            painter.drawPolygon(points);
        } else {
            painter.drawPolyline(points);
        }
    }
}

void paintNotice(QPainter& painter, const QRectF& area, const QString& text) {
    constexpr int flags = Qt::AlignCenter | static_cast<int>(Qt::TextWordWrap);
    const QRectF room = area.adjusted(24, 0, -24, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(qc(colours::outline.faded(0.82)));
    painter.drawRoundedRect(QFontMetricsF(painter.font()).boundingRect(room, flags, text).adjusted(-16, -10, 16, 10), 6,
                            6);
    painter.setPen(theme::text);
    painter.drawText(room, flags, text);
}

} // namespace railwright
