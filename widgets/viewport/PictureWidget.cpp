#include "widgets/viewport/PictureWidget.h"

#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QPainter>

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
    for (const Label& label : overlay.labels) {
        const QPointF at(label.at.x, label.at.y + 4);
        if (!painter.window().adjusted(-200, -20, 0, 20).toRectF().contains(at))
            continue;
        painter.setPen(qc(ink::outline.faded(0.8)));
        for (const QPointF shadow : {QPointF(1, 1), QPointF(-1, 1), QPointF(0, -1)})
            painter.drawText(at + shadow, qs(label.text));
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
