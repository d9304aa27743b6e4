#include "widgets/timeline/Timeline.h"

#include "core/tools/draw/DrawList.h"
#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

#include <QMouseEvent>

namespace railwright {

namespace {

constexpr double nameWidth = 116;
constexpr double rulerHeight = 22;

/// Tints the times of the active take's errors, or of its warnings. Findings that touch on the screen share one band,
/// because thousands of bands over each other would be slow to paint and would hide the lanes.
void paintFindings(QPainter& painter, const TimeAxis& axis, double height, const EditorState& state, bool errors) {
    std::vector<std::pair<double, double>> bands;
    for (const Finding& finding : state.report->findings)
        if (finding.take == state.active && !finding.waived() && finding.isError() == errors)
            bands.emplace_back(axis.xOf(finding.start) - 1, axis.xOf(finding.end) + 1);
    const Colour colour = colourOfSeverity(errors);
    std::ranges::sort(bands);
    for (auto next = bands.begin(); next != bands.end();) {
        auto [left, right] = *next++;
        for (; next != bands.end() && next->first <= right; ++next)
            right = std::max(right, next->second);
        painter.fillRect(QRectF(left, 0, right - left, height), qc(colour.faded(0.14)));
        painter.fillRect(QRectF(left, errors ? 0 : 3, right - left, 3), qc(colour));
    }
}

} // namespace

Timeline::Timeline(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("timeline");
    setMinimumSize(240, 44);
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    for (const auto make : {makeShotLane, makeDirectedLane, makeEventLane, makeTrackLane, makePointLane, makeCurveLane})
        m_lanes.push_back(make());
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.active != after.active || before.openCount != after.openCount)
            m_shown.reset();
        m_proposed.reset();
        if (after.proposal) {
            EditorState& proposed = m_proposed.emplace(after);
            proposed.program = after.shownProgram();
            proposed.active = after.shownTake();
            proposed.selection.clear();
            proposed.report = after.proposal->name.empty() ? after.report : share(Report());
        }
        if (before.program != after.program || before.selection != after.selection || before.time != after.time ||
            before.active != after.active || before.range != after.range || before.report != after.report ||
            before.sounds != after.sounds || before.proposal != after.proposal)
            update();
    });
}

TimeAxis Timeline::axis() const {
    if (m_gesture && m_gesture->type != Gesture::Type::Pan)
        return m_gesture->axis;
    const EditorState& state = m_workspace.state();
    const double length = state.driving() ? std::max(state.time, 20.0) : state.duration();
    const Span shown = m_shown.value_or(Span{0, length > 0 ? length * 1.08 : 10});
    return {shown.start, shown.end, nameWidth, static_cast<double>(width())};
}

std::vector<std::pair<Lane*, LaneContext>> Timeline::layOut() const {
    const EditorState& state = shownState();
    LaneContext context{state,
                        axis(),
                        {},
                        railOnTimeline(*state.program, state.selection, state.active, state.time),
                        cameraOnTimeline(*state.program, state.selection, state.active, state.time)};
    std::vector<std::pair<Lane*, LaneContext>> laid;
    double top = rulerHeight;
    for (const auto& lane : m_lanes) {
        context.area = QRectF(0, top, width(), lane->heightFor(context, height() - top));
        top = context.area.bottom();
        if (!context.area.isEmpty())
            laid.emplace_back(lane.get(), context);
    }
    return laid;
}

std::optional<DragTarget> Timeline::dragTargetAt(QPointF at) const {
    for (const auto& [lane, context] : layOut())
        if (context.area.contains(at) && !m_proposed)
            return lane->dragTargetAt(context, at);
    return std::nullopt;
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const EditorState& state = shownState();
    const TimeAxis along = axis();
    const QRectF plot(nameWidth - 8, 0, width(), height());
    QPainter painter(this);
    painter.fillRect(plot, theme::well);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto laid = layOut();
    for (const auto& [lane, context] : laid) {
        painter.fillRect(QRectF(0, context.area.top(), width(), 1), theme::raised);
        lane->paintName(painter, context);
    }
    painter.setClipRect(plot);
    const auto band = [&](double from, double to, QColor colour) {
        painter.fillRect(QRectF(QPointF(along.xOf(from), 0), QPointF(along.xOf(to), height())), colour);
    };
    band(std::min(state.duration(), along.end), along.end, QColor(0, 0, 0, 70));
    if (state.range)
        band(state.range->start, state.range->end, QColor(0x3f, 0xb6, 0xff, 36));
    if (!state.replayed)
        for (const bool errors : {false, true})
            paintFindings(painter, along, height(), state, errors);
    paintRuler(painter, along, QRectF(0, 0, width(), rulerHeight), state.project().settings->fps);
    for (const auto& [lane, context] : laid)
        lane->paint(painter, context);
    paintPlayhead(painter, along.xOf(state.time), height());
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    using enum Gesture::Type;
    if (m_gesture)
        return;
    const QPointF at = event->position();
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    Gesture gesture{event->button() == Qt::LeftButton ? Scrub : Pan, at, axis()};
    if (gesture.type == Scrub)
        gesture.grab = dragTargetAt(at).value_or(DragTarget());
    if (gesture.grab.click) {
        gesture.grab.click(m_workspace);
        update();
        return;
    }
    if (const std::optional<Ref> part = gesture.grab.part) {
        gesture.type = Edit;
        Selection selection = shift ? m_workspace.state().selection : Selection();
        selection.insert(*part);
        m_workspace.select(std::move(selection));
        for (const auto& [lane, context] : layOut())
            lane->hold(context, true);
    } else if (gesture.type == Scrub && shift) {
        gesture.type = Range;
        m_workspace.playback().setRange(std::nullopt);
    }
    m_gesture = std::move(gesture);
    m_workspace.drag().begin([this] { endGesture(false); });
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (!m_gesture) {
        const DragTarget grab =
            dragTargetAt(at).value_or(DragTarget{.hint = "Drag: scrub   ·   Shift+drag: loop range   ·   Wheel: zoom "
                                                         "  ·   Right drag: pan   ·   Double-click the ruler: fit",
                                                 .cursor = Qt::ArrowCursor});
        setCursor(grab.cursor);
        Q_EMIT hinted(grab.hint);
        return;
    }
    Gesture& gesture = *m_gesture;
    const TimeAxis& along = gesture.axis;
    const QPointF by = at - gesture.pressed;
    gesture.moved = gesture.moved || by.manhattanLength() >= 4;
    if (gesture.type == Gesture::Type::Scrub)
        m_workspace.playback().seek(along.timeAt(at.x()));
    else if (gesture.type == Gesture::Type::Pan)
        showFrom(along.start - along.secondsIn(by.x()), along.end - along.secondsIn(by.x()));
    else if (gesture.moved && gesture.type == Gesture::Type::Range)
        m_workspace.playback().setRange(Span{along.timeAt(std::min(at.x(), gesture.pressed.x())),
                                             along.timeAt(std::max(at.x(), gesture.pressed.x()))});
    else if (gesture.moved)
        m_workspace.edit([&](History& history) { history.propose(gesture.grab.drag(by)); });
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    const bool clicked = m_gesture && !m_gesture->moved && !event->modifiers().testFlag(Qt::ShiftModifier);
    const std::optional<double> cue = clicked ? m_gesture->grab.cue : std::nullopt;
    endGesture(true);
    if (cue)
        m_workspace.playback().seek(*cue);
}

void Timeline::endGesture(bool kept) {
    if (std::exchange(m_gesture, std::nullopt))
        m_workspace.drag().end(kept);
    for (const auto& [lane, context] : layOut())
        lane->hold(context, false);
    update();
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<DragTarget> grab = dragTargetAt(event->position()); grab && grab->doubleClick)
        m_workspace.apply(grab->doubleClick);
    else if (event->position().y() < rulerHeight)
        m_shown.reset();
    else
        mousePressEvent(event);
    update();
}

void Timeline::wheelEvent(QWheelEvent* event) {
    const TimeAxis along = axis();
    const QPoint turned =
        event->modifiers().testFlag(Qt::ShiftModifier) ? event->angleDelta().transposed() : event->angleDelta();
    const double shortest = 6 / m_workspace.state().project().settings->fps;
    const double span = along.end - along.start;
    const double factor = std::clamp(span * std::pow(0.8, turned.y() / 120.0), shortest, 1e5) / span;
    const double fixed = along.timeAt(event->position().x());
    const double start = fixed - (fixed - along.start) * factor - along.secondsIn(turned.x() / 2.0);
    showFrom(start, start + span * factor);
}

void Timeline::showFrom(double start, double end) {
    m_shown = Span{std::max(start, 0.0), end - std::min(start, 0.0)};
    update();
}

} // namespace railwright
