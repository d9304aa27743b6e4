// The lane that shows a rail's points at the times when they are reached.

#include "core/document/Values.h"
#include "core/tools/draw/DrawList.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/timeline/Lane.h"

namespace railwright {

namespace {

class PointLane : public Lane {
public:
    [[nodiscard]] double heightFor(const LaneContext& context, double /*left*/) const override {
        return context.timed.rail ? 20 : 0;
    }

    void paintName(QPainter& painter, const LaneContext& context) const override {
        paintLaneName(painter, context.area, context.axis, qs(context.timed.rail->source->name), theme::text);
    }

    void paint(QPainter& painter, const LaneContext& context) const override {
        const BuiltRail& rail = *context.timed.rail;
        const auto at = [&](double time) {
            return QPointF(context.axis.xOf(context.timed.offset + time), context.area.center().y());
        };
        painter.setPen(QPen(theme::raised.lighter(140), 2));
        painter.drawLine(at(0), at(rail.tables.duration));
        double lastX = -infinity;
        for (std::size_t index = 0; index < rail.arrivals.size(); ++index) {
            const Point& point = rail.source->points[index];
            const QPointF mark = at(rail.arrivals[index].time);
            const bool selected = context.selected(pointOf(rail.source->id, index));
            if (rail.source->isGuide(index) || (mark.x() < lastX + 2 && !selected && point.hold == 0))
                continue;
            lastX = mark.x();
            const QColor colour = qc(selected ? colours::selected : colours::handle);
            painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::FlatCap));
            if (point.hold > 0)
                painter.drawLine(mark, at(rail.arrivals[index].time + point.hold));
            paintMark(painter, mark, colour, point.time.has_value());
        }
    }

    [[nodiscard]] std::optional<DragTarget> dragTargetAt(const LaneContext& context, QPointF at) override {
        const BuiltRail& rail = *context.timed.rail;
        std::optional<DragTarget> grab;
        double least = 7;
        for (std::size_t index = 0; index < rail.arrivals.size(); ++index) {
            const double gap = std::abs(context.axis.xOf(context.timed.offset + rail.arrivals[index].time) - at.x());
            const bool wins = gap < least || (gap == least && context.selected(pointOf(rail.source->id, index)));
            if (wins && !rail.source->isGuide(index)) {
                least = gap;
                grab = pointDragTarget(context, index);
            }
        }
        return grab;
    }
};

} // namespace

DragTarget pointDragTarget(const LaneContext& context, std::size_t index) {
    const Ref ref = pointOf(context.timed.rail->source->id, index);
    const Shared<Program> program = context.state.program;
    const double time = context.timed.rail->arrivals[index].time;
    const bool beat = context.timed.rail->source->points[index].time.has_value();
    return {.hint = QString("Point %1   ·   Drag: be here at this time").arg(index + 1) +
                    (beat ? "   ·   Double-click: at any time" : ""),
            .part = ref,
            .drag = [=, axis = context.axis](
                        QPointF by) { return retimePoint(*program, ref, time + axis.secondsIn(by.x())); },
            .doubleClick = [=] { return setValue(program->project, {ref}, "time", Unset()); }};
}

std::unique_ptr<Lane> makePointLane() {
    return std::make_unique<PointLane>();
}

} // namespace railwright
