#include "widgets/inspector/CurvePlot.h"

#include "core/rail/BindingCurve.h"
#include "widgets/controls/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace railwright {

namespace {

double shareOf(double number, Range range) {
    return (number - range.least) / (range.most - range.least);
}

/// Returns the number at a share of a range, with no more digits than a pixel can tell apart.
double numberAt(double share, Range range) {
    const double step = std::pow(10, std::floor(std::log10((range.most - range.least) / 50)));
    return tidy(std::lerp(range.least, range.most, share), step);
}

} // namespace

CurvePlot::CurvePlot() {
    setObjectName("curve");
    setFixedHeight(92);
    setToolTip("Drag a point to move it. Double-click to add a point, and right-click one to remove it.");
}

void CurvePlot::showCurve(const Outline& points, PlotRanges ranges, Range limits) {
    if (m_dragging)
        return;
    m_points = points;
    m_ranges = ranges;
    m_limits = limits;
    m_chosen = std::min(m_chosen, points.size() - 1);
    update();
}

void CurvePlot::markInput(std::optional<double> input) {
    m_marked = input;
    update();
}

void CurvePlot::cancelDrag() {
    m_pressedAt.reset();
    if (std::exchange(m_dragging, false))
        Q_EMIT dragEnded(false);
}

QRectF CurvePlot::area() const {
    return QRectF(rect()).adjusted(36, 8, -10, -18);
}

QPointF CurvePlot::pixelOf(double input, double value) const {
    return {area().left() + area().width() * shareOf(input, m_ranges.inputs),
            area().bottom() - area().height() * shareOf(value, m_ranges.values)};
}

std::array<double, 2> CurvePlot::pointAt(QPointF pixel) const {
    const double value = numberAt((area().bottom() - pixel.y()) / area().height(), m_ranges.values);
    return {numberAt((pixel.x() - area().left()) / area().width(), m_ranges.inputs),
            std::clamp(value, m_limits.least, m_limits.most)};
}

std::optional<std::size_t> CurvePlot::pointNear(QPointF pixel) const {
    std::optional<std::size_t> nearest;
    double reach = 10;
    for (std::size_t index = 0; index < m_points.size(); ++index) {
        if (const double gap = QLineF(pixel, pixelOf(m_points[index][0], m_points[index][1])).length(); gap < reach) {
            nearest = index;
            reach = gap;
        }
    }
    return nearest;
}

void CurvePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::well);
    painter.setPen(theme::raised);
    painter.drawRect(area());
    painter.setPen(theme::quiet);
    const auto text = [](double number) { return QString::number(number, 'g', 3); };
    const QRectF beside(0, area().top() - 6, area().left() - 6, area().height() + 12);
    painter.drawText(beside, Qt::AlignRight | Qt::AlignTop, text(m_ranges.values.most));
    painter.drawText(beside, Qt::AlignRight | Qt::AlignBottom, text(m_ranges.values.least));
    const QRectF under(area().left(), area().bottom(), area().width(), height() - area().bottom());
    painter.drawText(under, Qt::AlignLeft | Qt::AlignVCenter, text(m_ranges.inputs.least));
    painter.drawText(under, Qt::AlignRight | Qt::AlignVCenter, text(m_ranges.inputs.most));

    const runtime::Curve curve = curveOf(CameraBinding{.points = m_points});
    constexpr int samples = 100;
    QPolygonF line;
    for (int sample = 0; sample <= samples; ++sample) {
        const double input = std::lerp(m_ranges.inputs.least, m_ranges.inputs.most, 1.0 * sample / samples);
        line << pixelOf(input, valueAt(curve, input));
    }
    painter.setPen(QPen(theme::accent, 1.6));
    painter.drawPolyline(line);
    for (std::size_t index = 0; index < m_points.size(); ++index) {
        painter.setBrush(index == m_chosen ? theme::text : theme::well);
        painter.drawEllipse(pixelOf(m_points[index][0], m_points[index][1]), 3.5, 3.5);
    }
    if (m_marked) {
        painter.setPen(theme::warning);
        painter.drawLine(pixelOf(*m_marked, m_ranges.values.least), pixelOf(*m_marked, m_ranges.values.most));
        painter.drawText(under, Qt::AlignCenter, text(*m_marked) + " gives " + text(valueAt(curve, *m_marked)));
    }
}

void CurvePlot::mousePressEvent(QMouseEvent* event) {
    const std::optional<std::size_t> point = pointNear(event->position());
    if (!point || m_pressedAt)
        return;
    if (event->button() == Qt::LeftButton) {
        m_chosen = *point;
        m_pressedAt = event->position();
        update();
        Q_EMIT chosenChanged();
    } else if (event->button() == Qt::RightButton && m_points.size() > 1) {
        Outline fewer = m_points;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(*point));
        Q_EMIT edited(fewer);
    }
}

void CurvePlot::mouseMoveEvent(QMouseEvent* event) {
    constexpr double leastDrag = 3;
    if (!m_pressedAt || (!m_dragging && QLineF(*m_pressedAt, event->position()).length() < leastDrag))
        return;
    m_dragging = true;
    // A drag that is nearly straight up or down leaves the input as it is, since that is usually a round number.
    const bool keepsInput = std::abs(event->position().x() - m_pressedAt->x()) < 2 * leastDrag;
    const auto [input, value] = pointAt(event->position());
    m_points[m_chosen] = {keepsInput ? m_points[m_chosen][0] : input, value};
    update();
    Q_EMIT dragged(m_points);
}

void CurvePlot::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    m_pressedAt.reset();
    if (std::exchange(m_dragging, false))
        Q_EMIT dragEnded(true);
}

void CurvePlot::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || pointNear(event->position()))
        return;
    Outline more = m_points;
    const std::array<double, 2> point = pointAt(event->position());
    const auto later = std::ranges::find_if(more, [&](const auto& each) { return each[0] > point[0]; });
    m_chosen = static_cast<std::size_t>(later - more.begin());
    more.insert(later, point);
    Q_EMIT edited(more);
}

void CurvePlot::hideEvent(QHideEvent* /*event*/) {
    cancelDrag();
}

} // namespace railwright
