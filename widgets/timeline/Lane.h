#pragma once

#include "core/tools/TimeEdits.h"
#include "widgets/timeline/TimeAxis.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// What a lane is given to paint or to find things in.
struct LaneContext {
    const EditorState& state;
    TimeAxis axis;
    QRectF area; ///< The lane's strip, its name included.
    TimedRail timed;

    [[nodiscard]] Shared<Sequence> sequence() const { return find(state.project().sequences, state.active); }
    [[nodiscard]] bool selected(Ref ref) const { return state.selection.contains(ref); }
};

/// Something under the mouse.
struct Grab {
    QString hint;
    std::optional<Ref> part; ///< What a press selects.
    Qt::CursorShape cursor = Qt::SizeHorCursor;
    /// The edit for a drag by so many pixels. It holds all that it needs from before the drag.
    std::function<Edit(QPointF by)> drag;
    std::function<void(Workspace&)> click;
    std::function<Edit()> doubleClick;
    std::optional<double> cue; ///< Where the playhead goes after a press that selects and does not drag.
};

/// One strip of the timeline.
class Lane {
public:
    virtual ~Lane() = default;

    /// In pixels: 0 where it has nothing to show, and no more than `left`.
    [[nodiscard]] virtual double heightFor(const LaneContext& context, double left) const = 0;

    /// Paints its name, left of the axis.
    virtual void paintName(QPainter& painter, const LaneContext& context) const = 0;
    virtual void paint(QPainter& painter, const LaneContext& context) const = 0;
    [[nodiscard]] virtual std::optional<Grab> grabAt(const LaneContext& context, QPointF at) = 0;

    /// A drag has begun, or ended. A lane that scales itself to what it shows holds still in between.
    virtual void hold(const LaneContext& /*context*/, bool /*held*/) {}
};

[[nodiscard]] std::unique_ptr<Lane> makeShotLane();
[[nodiscard]] std::unique_ptr<Lane> makeEventLane();
[[nodiscard]] std::unique_ptr<Lane> makePointLane();
[[nodiscard]] std::unique_ptr<Lane> makeCurveLane();

/// A drag that makes a point a beat.
[[nodiscard]] Grab grabPoint(const LaneContext& context, std::size_t index);

} // namespace railwright
