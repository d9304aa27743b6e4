#pragma once

#include "core/tools/edits/KeyEdits.h"
#include "core/tools/edits/TimeEdits.h"
#include "core/tools/edits/Trimmer.h"
#include "widgets/timeline/TimeAxis.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

/// What a lane needs in order to paint itself and to find what is under the mouse.
struct LaneContext {
    const EditorState& state;
    TimeAxis axis;
    QRectF area; ///< The lane's rectangle, including its name.
    TimedRail timed;
    TimedCamera camera;
    bool control = false; ///< Whether Ctrl is held, which gives some drags their other meaning.

    [[nodiscard]] Shared<Sequence> sequence() const { return find(state.project().sequences, state.active); }
    [[nodiscard]] bool selected(Ref ref) const { return state.selection.contains(ref); }
};

/// Something under the mouse in a lane, and what clicking or dragging it does.
struct DragTarget {
    QString hint;
    std::optional<Ref> part; ///< The part that a press selects.
    Qt::CursorShape cursor = Qt::SizeHorCursor;
    /// Returns the edit for a drag of `by` pixels. The function captures all that it needs from before the drag.
    std::function<Edit(QPointF by)> drag;
    std::function<void(Workspace&)> click;
    std::function<Edit()> doubleClick;
    /// The time in seconds that the playhead goes to after a press that selects without dragging.
    std::optional<double> cue;
    bool isWhole = false; ///< Whether it is the body of its part, by which a whole selection can be dragged.
};

/// One strip of the timeline.
class Lane {
public:
    virtual ~Lane() = default;

    /// The lane's height in pixels: 0 if the lane has nothing to show. `left` is the height that is still available.
    [[nodiscard]] virtual double heightFor(const LaneContext& context, double left) const = 0;

    /// Paints the lane's name, to the left of the time axis.
    virtual void paintName(QPainter& painter, const LaneContext& context) const = 0;
    virtual void paint(QPainter& painter, const LaneContext& context) const = 0;
    [[nodiscard]] virtual std::optional<DragTarget> dragTargetAt(const LaneContext& context, QPointF at) = 0;

    /// The parts that a box touches, for selecting them together.
    [[nodiscard]] virtual Selection partsIn(const LaneContext& /*context*/, const QRectF& /*box*/) const { return {}; }

    /// Called when a drag begins and when it ends. A lane that scales itself to its contents keeps its scale in
    /// between.
    virtual void hold(const LaneContext& /*context*/, bool /*held*/) {}
};

[[nodiscard]] std::unique_ptr<Lane> makeShotLane();
[[nodiscard]] std::unique_ptr<Lane> makeDirectedLane();
[[nodiscard]] std::unique_ptr<Lane> makeEventLane();
[[nodiscard]] std::unique_ptr<Lane> makeTrackLane();
[[nodiscard]] std::unique_ptr<Lane> makePointLane();
[[nodiscard]] std::unique_ptr<Lane> makeCurveLane();

/// The drag target for the end, the head or a fade of something that has a length, or for slipping it. Returns nothing
/// if `at` is on none of these. `block` is where the part is drawn.
[[nodiscard]] std::optional<DragTarget> trimTargetAt(const LaneContext& context, Ref part, const QRectF& block,
                                                     QPointF at);
/// Paints the fades of a shot or a sound, and the corners by which they are dragged if it is selected.
void paintFades(QPainter& painter, const LaneContext& context, Ref part, const QRectF& block);
/// Paints text in a box, on as many rows as fit, and shortens it only if that is not enough.
void paintWords(QPainter& painter, const QRectF& box, const QString& words);

/// Pops up a menu of the cameras at the mouse, and returns the id of the one that is chosen, or 0.
[[nodiscard]] Id askForCamera(const Project& project);

/// The drag target for a rail's point. Dragging gives the point a fixed time, which makes it a beat.
[[nodiscard]] DragTarget pointDragTarget(const LaneContext& context, std::size_t index);

} // namespace railwright
