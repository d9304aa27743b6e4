#include "widgets/viewport/PictureWidget.h"

#include "widgets/controls/Lap.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QPainter>

#include <ranges>

namespace railwright {

PictureWidget::PictureWidget(Renderer& renderer) : m_renderer(renderer) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &PictureWidget::drawSlice);
}

void PictureWidget::invalidate() {
    m_stale = true;
    m_next.stop();
    update();
}

void PictureWidget::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void PictureWidget::drawQuickly() {
    constexpr int restMilliseconds = 250;

    m_slice = 0;
    m_fineSeconds = 0;
    m_picture = picture();
    if (!m_picture) {
        m_image = {};
        return;
    }
    const bool halved = std::exchange(m_moving, true) && m_halved;
    Picture quick = *m_picture;
    quick.pixelRatio /= halved ? 2 : 1;
    const std::size_t uploaded = m_renderer.trianglesUploaded();
    QElapsedTimer clock;
    clock.start();
    m_image = m_renderer.render(quick, m_coarse ? Renderer::Quality::Coarse : Renderer::Quality::Quick);
    if (const bool late = lap(clock) > m_slowSeconds; !halved && m_renderer.trianglesUploaded() == uploaded) {
        m_halved = late && m_coarse;
        m_coarse = late || m_coarse;
    }
    m_next.start(restMilliseconds);
}

void PictureWidget::drawSlice() {
    constexpr double quickEnough = 0.1;
    QElapsedTimer clock;
    clock.start();
    const std::optional<QImage> fine = m_picture ? m_renderer.renderSlice(*m_picture, m_slice++, this) : QImage();
    m_fineSeconds += lap(clock);
    if (!fine) {
        m_next.start(1);
        return;
    }
    m_image = *fine;
    m_moving = false;
    m_coarse = m_slice == 1 || m_fineSeconds > quickEnough; // A small level says nothing of the next.
    update();
}

void PictureWidget::paintEvent(QPaintEvent* /*event*/) {
    if (std::exchange(m_stale, false) || (m_picture && m_picture->pixelRatio != devicePixelRatioF()))
        drawQuickly();
    QPainter painter(this);
    painter.fillRect(rect(), theme::letterbox);
    painter.drawImage(pictureRect(), m_image); // A picture with half the pixels is stretched to fit.
    painter.setRenderHint(QPainter::Antialiasing);
    paintOver(painter);
}

void paintOverlay(QPainter& painter, const Overlay& overlay) {
    // Where labels would overprint, the later one wins.
    std::vector<QRectF> taken;
    for (const Label& label : overlay.labels | std::views::reverse) {
        const QPointF at(label.at.x, label.at.y + 4);
        const QRectF plate =
            QFontMetricsF(painter.font()).boundingRect(qs(label.text)).translated(at).adjusted(-3, 0, 3, 0);
        if (!plate.intersects(painter.window()) ||
            std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(plate); }))
            continue;
        taken.push_back(plate);
        painter.setPen(Qt::NoPen);
        painter.setBrush(qc(ink::outline.faded(0.55)));
        painter.drawRoundedRect(plate, 3, 3);
        painter.setPen(qc(label.colour));
        painter.drawText(at, qs(label.text));
    }
    for (const Figure& figure : overlay.figures) {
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
    painter.setBrush(qc(ink::outline.faded(0.82)));
    painter.drawRoundedRect(QFontMetricsF(painter.font()).boundingRect(room, flags, text).adjusted(-16, -10, 16, 10), 6,
                            6);
    painter.setPen(theme::text);
    painter.drawText(room, flags, text);
}

} // namespace railwright
