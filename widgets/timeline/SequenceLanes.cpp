// The lanes that show a sequence's shots and events, and a director's shots.

#include "core/bake/DirectedShots.h"
#include "core/document/Checksum.h"
#include "core/tools/draw/DrawList.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"
#include "widgets/timeline/Lane.h"

#include <QMenu>

namespace railwright {

namespace {

constexpr double reach = 6;

/// A shot's colour follows from its camera's name alone, so that no other edit changes it.
QColor colourOfShot(const std::string& camera) {
    const auto hash = static_cast<int>(std::stoul(checksumOf(camera + ' ').substr(8), nullptr, 16) % 720);
    return QColor::fromHsv(hash / 2, 150, hash % 2 == 0 ? 105 : 135);
}

QRectF blockOf(const LaneContext& context, Span span) {
    return {QPointF(context.axis.xOf(span.start) + 0.5, context.area.top() + 3),
            QPointF(context.axis.xOf(span.end) - 0.5, context.area.bottom() - 2)};
}

/// Paints one shot as a block. `part` is empty for a director's shot. Returns the place on the block's top edge at
/// which its blend ends.
QPointF paintShot(QPainter& painter, const LaneContext& context, const std::string& camera, Span span, double blend,
                  std::optional<Ref> part) {
    const QRectF block = blockOf(context, span);
    painter.setPen(part && context.selected(*part) ? QPen(theme::warning, 2) : QPen(Qt::NoPen));
    painter.setBrush(part ? colourOfShot(camera) : qc(colourOfCamera(context.state.project(), camera)).darker(185));
    painter.drawRoundedRect(block, 3, 3);
    const QPointF blendEnd(context.axis.xOf(std::min(span.start + blend, span.end)), block.top());
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 90));
    painter.drawPolygon(QPolygonF{{block.topLeft(), blendEnd, block.bottomLeft()}});
    if (part)
        paintFades(painter, context, *part, block);
    paintWords(painter, {QPointF(std::max(block.left(), context.axis.left) + 10, block.top()), block.bottomRight()},
               qs(camera));
    return blendEnd;
}

/// Shows the shots of a director's take as they fell. They follow from the zones, so they cannot be dragged.
class DirectedLane : public Lane {
public:
    [[nodiscard]] double heightFor(const LaneContext& context, double /*left*/) const override {
        return context.state.activeRef().kind == Kind::Director ? 30 : 0;
    }

    void paintName(QPainter& painter, const LaneContext& context) const override {
        paintLaneName(painter, context.area, context.axis, "Live camera", theme::quiet);
    }

    void paint(QPainter& painter, const LaneContext& context) const override {
        const EditorState& state = context.state;
        // Until the check has baked the take, asking for its shots would hold up a drag.
        if (state.take() && (state.checked || state.replayed))
            for (const DirectedShot& shot : shotsOf(*state.take()))
                paintShot(painter, context, takeName(state.project(), shot.camera),
                          {shot.start, shot.start + shot.duration}, shot.blend, std::nullopt);
    }

    [[nodiscard]] std::optional<DragTarget> dragTargetAt(const LaneContext& /*context*/, QPointF /*at*/) override {
        return std::nullopt;
    }
};

class ShotLane : public Lane {
public:
    [[nodiscard]] double heightFor(const LaneContext& context, double /*left*/) const override {
        return context.sequence() ? 38 : 0;
    }

    void paintName(QPainter& painter, const LaneContext& context) const override {
        paintLaneName(painter, context.area, context.axis, "Shots", theme::quiet);
        paintAddButton(painter, context.area, context.axis);
    }

    void paint(QPainter& painter, const LaneContext& context) const override {
        const Shared<Sequence> sequence = context.sequence();
        const std::vector<double> starts = sequence->starts();
        for (std::size_t index = 0; index < sequence->shots.size(); ++index) {
            const Shot& shot = sequence->shots[index];
            const QPointF blendEnd = paintShot(painter, context, shot.camera, {starts[index], starts[index + 1]},
                                               index > 0 ? shot.blend : 0, Ref{Kind::Shot, sequence->id, index});
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme::text);
            if (index > 0)
                painter.drawEllipse(blendEnd + QPointF(4, 4), 2.5, 2.5);
        }
    }

    [[nodiscard]] std::optional<DragTarget> dragTargetAt(const LaneContext& context, QPointF at) override {
        const Shared<Sequence> sequence = context.sequence();
        if (at.x() < context.axis.left)
            return DragTarget{.hint = "Click: add a shot",
                              .cursor = Qt::PointingHandCursor,
                              .click = [id = sequence->id](Workspace& workspace) {
                                  if (const Id camera = askForCamera(workspace.state().project()); camera != 0)
                                      workspace.apply([&] { return addShot(*workspace.state().program, id, camera); });
                              }};
        const std::vector<double> starts = sequence->starts();
        for (std::size_t index = 0; index < sequence->shots.size(); ++index) {
            const double left = context.axis.xOf(starts[index]);
            const double right = context.axis.xOf(starts[index + 1]);
            if (at.x() < left || at.x() > right + (index + 1 == sequence->shots.size() ? reach : 0))
                continue;
            const Ref ref{Kind::Shot, sequence->id, index};
            const auto grab = [&](const QString& hint, Qt::CursorShape cursor, Edit (*edit)(Project, Ref, double),
                                  double from) {
                return DragTarget{hint, ref, cursor,
                                  [=, project = context.state.project(), axis = context.axis](QPointF by) {
                                      return edit(project, ref, from + axis.secondsIn(by.x()));
                                  }};
            };
            const double blendEnd = starts[index] + sequence->shots[index].blend;
            if (index > 0 && at.y() < context.area.top() + 13 &&
                std::abs(at.x() - context.axis.xOf(blendEnd) - 4) < reach)
                return grab("Drag: blend in from the shot before", Qt::SizeHorCursor, setBlend, blendEnd);
            if (std::optional<DragTarget> trim =
                    trimTargetAt(context, ref, blockOf(context, {starts[index], starts[index + 1]}), at))
                return trim;
            DragTarget whole = grab("Click: select the shot and go to its start   ·   Drag: reorder   ·   Ctrl+drag: "
                                    "slip   ·   Right click: more",
                                    Qt::OpenHandCursor, moveShot, context.axis.timeAt(at.x()));
            const double fps = context.state.project().settings->fps;
            whole.cue = std::ceil(starts[index] * fps - 1e-6) / fps;
            whole.isWhole = true;
            return whole;
        }
        return std::nullopt;
    }

    [[nodiscard]] Selection partsIn(const LaneContext& context, const QRectF& box) const override {
        const std::vector<double> starts = context.sequence()->starts();
        Selection parts;
        for (std::size_t index = 0; index + 1 < starts.size(); ++index)
            if (blockOf(context, {starts[index], starts[index + 1]}).intersects(box))
                parts.insert({Kind::Shot, context.state.active, index});
        return parts;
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
                context.selected({Kind::Event, sequence->id, index}) ? theme::warning : qc(colours::spring);
            painter.setPen(colour);
            painter.setBrush(colour);
            painter.drawPolygon(QPolygonF{{top + QPointF(0, 14), top, top + QPointF(7, 3.5), top + QPointF(0, 7)}});
            painter.drawText(top + QPointF(10, 11), qs(sequence->events[index].name));
        }
    }

    [[nodiscard]] std::optional<DragTarget> dragTargetAt(const LaneContext& context, QPointF at) override {
        const Shared<Sequence> sequence = context.sequence();
        const Project project = context.state.project();
        const TimeAxis axis = context.axis;
        for (std::size_t index = 0; index < sequence->events.size(); ++index) {
            const Ref ref{Kind::Event, sequence->id, index};
            if (const double time = sequence->events[index].time; std::abs(at.x() - axis.xOf(time) - 3) <= reach + 2)
                return DragTarget{.hint = "Drag: move the event", .part = ref, .isWhole = true};
        }
        return DragTarget{.hint = "Double-click: add an event", .cursor = Qt::ArrowCursor, .doubleClick = [=] {
                              return addEvent(project, sequence->id, axis.timeAt(at.x()));
                          }};
    }

    [[nodiscard]] Selection partsIn(const LaneContext& context, const QRectF& box) const override {
        const Shared<Sequence> sequence = context.sequence();
        Selection parts;
        for (std::size_t index = 0; index < sequence->events.size(); ++index)
            if (const double x = context.axis.xOf(sequence->events[index].time); x >= box.left() && x <= box.right())
                parts.insert({Kind::Event, sequence->id, index});
        return parts;
    }
};

} // namespace

Id askForCamera(const Project& project) {
    QMenu menu;
    for (const auto& camera : project.cameras)
        menu.addAction(theme::icon("camera"), menuText(qs(camera->name)))->setData(camera->id);
    const QAction* chosen = menu.exec(QCursor::pos());
    return chosen != nullptr ? chosen->data().toUInt() : 0;
}

std::unique_ptr<Lane> makeShotLane() {
    return std::make_unique<ShotLane>();
}
std::unique_ptr<Lane> makeDirectedLane() {
    return std::make_unique<DirectedLane>();
}
std::unique_ptr<Lane> makeEventLane() {
    return std::make_unique<EventLane>();
}

} // namespace railwright
