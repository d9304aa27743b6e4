// A sequence's shots and events.

#include "core/tools/DrawList.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/timeline/Lane.h"

#include <QMenu>

namespace railwright {

namespace {

constexpr double reach = 6;

void offerCameras(Workspace& workspace, Id sequence) {
    QMenu menu;
    for (const auto& camera : workspace.state().project().cameras)
        menu.addAction(theme::icon("camera"), menuText(qs(camera->name)))->setData(camera->id);
    if (const QAction* chosen = menu.exec(QCursor::pos()))
        workspace.apply([&] { return addShot(*workspace.state().program, sequence, chosen->data().toUInt()); });
}

class ShotLane : public Lane {
public:
    [[nodiscard]] double heightFor(const LaneContext& context, double /*left*/) const override {
        return context.sequence() ? 30 : 0;
    }

    void paintName(QPainter& painter, const LaneContext& context) const override {
        paintLaneName(painter, context.area, context.axis, "Shots", theme::quiet);
        theme::icon("add").paint(&painter, addButton(context).toRect());
    }

    void paint(QPainter& painter, const LaneContext& context) const override {
        const Shared<Sequence> sequence = context.sequence();
        const std::vector<double> starts = sequence->starts();
        const List<Camera>& cameras = context.state.project().cameras;
        for (std::size_t index = 0; index < sequence->shots.size(); ++index) {
            const Shot& shot = sequence->shots[index];
            const QRectF block(QPointF(context.axis.xOf(starts[index]) + 0.5, context.area.top() + 3),
                               QPointF(context.axis.xOf(starts[index + 1]) - 0.5, context.area.bottom() - 2));
            const auto place =
                static_cast<int>(std::ranges::find(cameras, shot.camera, &Camera::name) - cameras.begin());
            painter.setPen(context.selected({Kind::Shot, sequence->id, index}) ? QPen(theme::warning, 2)
                                                                               : QPen(Qt::NoPen));
            painter.setBrush(QColor::fromHsv((205 + 67 * place) % 360, 115, 125));
            painter.drawRoundedRect(block, 3, 3);
            const double blendEnd = index > 0 ? context.axis.xOf(starts[index] + shot.blend) : block.left();
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(0, 0, 0, 90));
            painter.drawPolygon(QPolygonF{{block.topLeft(), QPointF(blendEnd, block.top()), block.bottomLeft()}});
            painter.setBrush(theme::text);
            if (index > 0)
                painter.drawEllipse(QPointF(blendEnd + 4, block.top() + 4), 2.5, 2.5);
            const QRectF words(QPointF(std::max(block.left(), context.axis.left) + 12, block.top()),
                               block.bottomRight());
            painter.setPen(Qt::white);
            painter.drawText(
                words, Qt::AlignVCenter,
                painter.fontMetrics().elidedText(qs(shot.camera), Qt::ElideRight, static_cast<int>(words.width())));
        }
    }

    [[nodiscard]] std::optional<Grab> grabAt(const LaneContext& context, QPointF at) override {
        const Shared<Sequence> sequence = context.sequence();
        if (at.x() < context.axis.left)
            return Grab{.hint = "Click: add a shot",
                        .cursor = Qt::PointingHandCursor,
                        .click = [id = sequence->id](Workspace& workspace) { offerCameras(workspace, id); }};
        const std::vector<double> starts = sequence->starts();
        for (std::size_t index = 0; index < sequence->shots.size(); ++index) {
            const double left = context.axis.xOf(starts[index]);
            const double right = context.axis.xOf(starts[index + 1]);
            if (at.x() < left || at.x() > right + (index + 1 == sequence->shots.size() ? reach : 0))
                continue;
            const Ref ref{Kind::Shot, sequence->id, index};
            const auto grab = [&](const QString& hint, Qt::CursorShape cursor, Edit (*edit)(Project, Ref, double),
                                  double from) {
                return Grab{hint, ref, cursor, [=, project = context.state.project(), axis = context.axis](QPointF by) {
                                return edit(project, ref, from + axis.secondsIn(by.x()));
                            }};
            };
            const double blendEnd = starts[index] + sequence->shots[index].blend;
            if (index > 0 && at.y() < context.area.top() + 13 &&
                std::abs(at.x() - context.axis.xOf(blendEnd) - 4) < reach)
                return grab("Drag: blend in from the shot before", Qt::SizeHorCursor, setBlend, blendEnd);
            if (at.x() > right - reach)
                return grab("Drag: trim the shot's end", Qt::SplitHCursor, trimShotEnd, starts[index + 1]);
            if (at.x() < left + reach)
                return grab("Drag: move the cut", Qt::SplitHCursor, trimShotStart, starts[index]);
            Grab whole = grab("Click: select the shot and go to its start   ·   Drag: reorder", Qt::OpenHandCursor,
                              moveShot, context.axis.timeAt(at.x()));
            const double fps = context.state.project().settings->fps;
            whole.cue = std::ceil(starts[index] * fps - 1e-6) / fps;
            return whole;
        }
        return std::nullopt;
    }

private:
    static QRectF addButton(const LaneContext& context) {
        return {context.axis.left - 28, context.area.center().y() - 8, 16, 16};
    }
};

class EventLane : public Lane {
public:
    [[nodiscard]] double heightFor(const LaneContext& context, double /*left*/) const override {
        return context.sequence() ? 19 : 0;
    }

    void paintName(QPainter& painter, const LaneContext& context) const override {
        paintLaneName(painter, context.area, context.axis, "Events", theme::quiet);
    }

    void paint(QPainter& painter, const LaneContext& context) const override {
        const Shared<Sequence> sequence = context.sequence();
        for (std::size_t index = 0; index < sequence->events.size(); ++index) {
            const QPointF top(context.axis.xOf(sequence->events[index].time), context.area.top() + 3);
            const QColor colour =
                context.selected({Kind::Event, sequence->id, index}) ? theme::warning : qc(ink::spring);
            painter.setPen(colour);
            painter.setBrush(colour);
            painter.drawPolygon(QPolygonF{{top + QPointF(0, 14), top, top + QPointF(7, 3.5), top + QPointF(0, 7)}});
            painter.drawText(top + QPointF(10, 11), qs(sequence->events[index].name));
        }
    }

    [[nodiscard]] std::optional<Grab> grabAt(const LaneContext& context, QPointF at) override {
        const Shared<Sequence> sequence = context.sequence();
        const Project project = context.state.project();
        const TimeAxis axis = context.axis;
        for (std::size_t index = 0; index < sequence->events.size(); ++index) {
            const Ref ref{Kind::Event, sequence->id, index};
            if (const double time = sequence->events[index].time; std::abs(at.x() - axis.xOf(time) - 3) <= reach + 2)
                return Grab{"Drag: move the event", ref, Qt::SizeHorCursor,
                            [=](QPointF by) { return moveEvent(project, ref, time + axis.secondsIn(by.x())); }};
        }
        return Grab{.hint = "Double-click: add an event", .cursor = Qt::ArrowCursor, .doubleClick = [=] {
                        return addEvent(project, sequence->id, axis.timeAt(at.x()));
                    }};
    }
};

} // namespace

std::unique_ptr<Lane> makeShotLane() {
    return std::make_unique<ShotLane>();
}
std::unique_ptr<Lane> makeEventLane() {
    return std::make_unique<EventLane>();
}

} // namespace railwright
