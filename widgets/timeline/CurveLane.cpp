// A rail's speed and key channels over time. The chosen one has its scale and its marks; the rest are faint.

#include "core/document/Values.h"
#include "core/tools/DrawList.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/timeline/Lane.h"

namespace railwright {

namespace {

/// Curve 0 is the speed, and the others are the channels.
constexpr std::size_t curveCount = channels.size() + 1;
constexpr std::array<Colour, curveCount> colours{ink::activeCamera, ink::currentRail, ink::spring, ink::rail,
                                                 ink::pick};

const Channel* channelOf(std::size_t curve) {
    return curve > 0 ? &channels.at(curve - 1) : nullptr;
}
QString nameOf(std::size_t curve) {
    return curve > 0 ? qs(fieldOf<Point>(channelOf(curve)->key)->label) : "Speed";
}
bool hasCurve(const runtime::Rail& rail, std::size_t curve) {
    return curve == 0 || !(rail.*channelOf(curve)->curve).empty();
}

double valueOn(const runtime::Rail& rail, std::size_t curve, double time) {
    if (const Channel* channel = channelOf(curve))
        return valueAt(rail.*channel->curve, time, fieldOf<Point>(channel->key)->firstValue);
    constexpr double instant = 1e-3;
    const double from = std::max(std::min(time, rail.duration - instant), 0.0);
    return distance(positionAt(rail, placeAtTime(rail, from)), positionAt(rail, placeAtTime(rail, from + instant))) /
           instant;
}

Range rangeOf(const runtime::Rail& rail, std::size_t curve) {
    constexpr int samples = 200;
    Range range{curve == 0 ? 0 : infinity, -infinity};
    for (int sample = 0; sample <= samples; ++sample) {
        const double value = valueOn(rail, curve, rail.duration * sample / samples);
        range = {std::min(range.least, value), std::max(range.most, value)};
    }
    const double pad = std::max((range.most - range.least) * 0.15, curve == 0 ? 0.5 : 10);
    return {curve == 0 ? 0 : range.least - pad, range.most + pad};
}

class CurveLane : public Lane {
public:
    [[nodiscard]] double heightFor(const LaneContext& context, double left) const override {
        return context.timed.rail && left >= 50 ? left : 0;
    }

    void hold(const LaneContext& context, bool held) override {
        m_heldRange =
            held && context.timed.rail ? std::optional(rangeOf(context.timed.rail->tables, m_chosen)) : std::nullopt;
    }

    void paintName(QPainter& painter, const LaneContext& context) const override {
        for (std::size_t curve = 0; curve < curveCount; ++curve) {
            QRectF row = context.area;
            row.setHeight(rowHeight(context));
            row.translate(0, row.height() * static_cast<double>(curve));
            if (curve == m_chosen)
                painter.fillRect(QRectF(row.topLeft(), QSizeF(context.axis.left - 8, row.height())), theme::raised);
            paintLaneName(painter, row, context.axis, nameOf(curve),
                          hasCurve(context.timed.rail->tables, curve) ? qc(colours.at(curve))
                                                                      : theme::quiet.darker(130));
        }
    }

    void paint(QPainter& painter, const LaneContext& context) const override {
        const BuiltRail& rail = *context.timed.rail;
        for (std::size_t curve = 0; curve < curveCount; ++curve)
            if (curve == m_chosen || hasCurve(rail.tables, curve))
                paintCurve(painter, context, curve);
        const Range range = chosenRange(context);
        const QString unit = m_chosen == 0 ? " m/s" : "°";
        painter.setPen(theme::quiet);
        const QRectF inner = context.area.adjusted(0, 1, -4, -1);
        painter.drawText(inner, Qt::AlignRight | Qt::AlignTop,
                         QString::number(range.most, 'f', m_chosen == 0 ? 1 : 0) + unit);
        painter.drawText(inner, Qt::AlignRight | Qt::AlignBottom, QString::number(range.least, 'f', 0) + unit);
        double lastX = -infinity;
        for (std::size_t index = 0; index < rail.arrivals.size(); ++index) {
            const bool selected = context.selected(pointOf(rail.source->id, index));
            if (const QPointF mark = markOf(context, range, index);
                !rail.source->isGuide(index) && (selected || mark.x() > lastX + 4)) {
                paintMark(painter, mark, qc(selected ? ink::selected : colours.at(m_chosen)), keyed(rail, index));
                lastX = mark.x();
            }
        }
    }

    [[nodiscard]] std::optional<Grab> grabAt(const LaneContext& context, QPointF at) override {
        if (at.x() < context.axis.left - 8) {
            const auto curve = static_cast<std::size_t>((at.y() - context.area.top()) / rowHeight(context));
            if (curve >= curveCount)
                return std::nullopt;
            return Grab{.hint = "Click: edit this curve",
                        .cursor = Qt::PointingHandCursor,
                        .click = [this, curve](Workspace&) { m_chosen = curve; }};
        }
        const Range range = chosenRange(context);
        for (std::size_t index = 0; index < context.timed.rail->arrivals.size(); ++index)
            if (!context.timed.rail->source->isGuide(index) && QLineF(markOf(context, range, index), at).length() < 8)
                return m_chosen == 0 ? grabPoint(context, index) : grabKey(context, range, index);
        return std::nullopt;
    }

private:
    static double rowHeight(const LaneContext& context) { return std::min(20.0, context.area.height() / curveCount); }

    static double yOf(const LaneContext& context, Range range, double value) {
        return context.area.bottom() - 5 -
               (value - range.least) / (range.most - range.least) * (context.area.height() - 10);
    }

    [[nodiscard]] Range chosenRange(const LaneContext& context) const {
        return m_heldRange.value_or(rangeOf(context.timed.rail->tables, m_chosen));
    }

    [[nodiscard]] bool keyed(const BuiltRail& rail, std::size_t index) const {
        return (rail.source->points[index].*(m_chosen > 0 ? channelOf(m_chosen)->value : &Point::time)).has_value();
    }

    [[nodiscard]] QPointF markOf(const LaneContext& context, Range range, std::size_t index) const {
        const double time = context.timed.rail->arrivals[index].time;
        return {context.axis.xOf(context.timed.offset + time),
                yOf(context, range, valueOn(context.timed.rail->tables, m_chosen, time))};
    }

    void paintCurve(QPainter& painter, const LaneContext& context, std::size_t curve) const {
        const runtime::Rail& rail = context.timed.rail->tables;
        const Range range = curve == m_chosen ? chosenRange(context) : rangeOf(rail, curve);
        const double left = std::max(context.axis.xOf(context.timed.offset), context.axis.left);
        const double right = std::min(context.axis.xOf(context.timed.offset + rail.duration), context.area.right());
        QPolygonF line;
        for (int step = 0; left + 3 * step < right + 3; ++step) {
            const double x = std::min(left + 3 * step, right);
            line << QPointF(x,
                            yOf(context, range, valueOn(rail, curve, context.axis.timeAt(x) - context.timed.offset)));
        }
        painter.setPen(QPen(qc(colours.at(curve).faded(curve == m_chosen ? 1 : 0.3)), 1,
                            hasCurve(rail, curve) ? Qt::SolidLine : Qt::DashLine));
        painter.drawPolyline(line);
    }

    /// Up and down sets the key, and only a clearly sideways drag retimes the point instead.
    [[nodiscard]] Grab grabKey(const LaneContext& context, Range range, std::size_t index) const {
        const Shared<BuiltRail> rail = context.timed.rail;
        const Channel* channel = channelOf(m_chosen);
        const Project project = context.state.project();
        const double value = valueOn(rail->tables, m_chosen, rail->arrivals[index].time);
        const double perPixel = (range.most - range.least) / (context.area.height() - 10);
        Grab grab = grabPoint(context, index);
        grab.hint = QString("Point %1, %2 %3°   ·   Drag up or down: set the key   ·   Sideways: retime   ·   "
                            "Double-click: add or remove the key")
                        .arg(index + 1)
                        .arg(nameOf(m_chosen))
                        .arg(value, 0, 'f', 1);
        grab.cursor = Qt::SizeAllCursor;
        grab.drag = [=, retime = grab.drag](QPointF by) {
            return std::abs(by.x()) > 2 * std::abs(by.y())
                       ? retime(by)
                       : setKey(project, *rail, index, *channel, value - by.y() * perPixel);
        };
        grab.doubleClick = [=, remove = keyed(*rail, index)] {
            return remove ? setValue(project, {pointOf(rail->source->id, index)}, channel->key, Unset())
                          : setKey(project, *rail, index, *channel, value);
        };
        return grab;
    }

    std::size_t m_chosen = 0;
    std::optional<Range> m_heldRange;
};

} // namespace

std::unique_ptr<Lane> makeCurveLane() {
    return std::make_unique<CurveLane>();
}

} // namespace railwright
