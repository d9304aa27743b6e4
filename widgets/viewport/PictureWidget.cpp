#include "widgets/viewport/PictureWidget.h"

#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QPainter>

#include <ranges>

namespace railwright {

PictureWidget::PictureWidget(Renderer& renderer) : m_renderer(renderer) {
    constexpr int restMilliseconds = 250;
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        m_wanted = Renderer::Quality::Fine;
        update();
    });
}

void PictureWidget::invalidate() {
    m_wanted = Renderer::Quality::Quick;
    m_rest.stop();
    update();
}

void PictureWidget::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void PictureWidget::paintEvent(QPaintEvent* /*event*/) {
    if (!m_image.isNull() && m_image.devicePixelRatio() != devicePixelRatioF())
        m_wanted = Renderer::Quality::Quick;
    if (const std::optional<Renderer::Quality> quality = std::exchange(m_wanted, std::nullopt)) {
        const std::optional<Picture> wanted = picture();
        m_image = wanted ? m_renderer.render(*wanted, *quality) : QImage();
        if (wanted && *quality == Renderer::Quality::Quick)
            m_rest.start();
    }
    QPainter painter(this);
    painter.fillRect(rect(), theme::letterbox);
    painter.drawImage(pictureRect().topLeft(), m_image);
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
