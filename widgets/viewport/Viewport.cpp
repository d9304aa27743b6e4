#include "widgets/viewport/Viewport.h"

#include "core/tools/Drawing.h"
#include "core/tools/ViewKeys.h"
#include "widgets/controls/Text.h"

#include <QPainter>

namespace railwright {

namespace {

constexpr Colour backdrop = Colour::of(0x2a2f38);

Pointer pointerOf(const QMouseEvent& event) {
    return {pixelOf(event.position()), event.modifiers().testFlag(Qt::ShiftModifier),
            event.modifiers().testFlag(Qt::ControlModifier)};
}

/// What a project opens on: its rails and cameras, and so everything if it has none.
Selection workIn(const Project& project) {
    Selection work;
    forEachThing(project, [&](const auto& thing) {
        if (thing.kind == Kind::Rail || thing.kind == Kind::Camera || thing.kind == Kind::Subject)
            work.insert(refTo(thing));
    });
    return work;
}

/// What to do next, while driving and for as long as there is no rail.
QString welcomeFor(const EditorState& state) {
    const Project& project = state.project();
    if (state.driving())
        return "Driving.   W, S: walk   ·   A, D: turn   ·   Shift: run\nEnter: keep the run as a rail   ·   Esc: stop";
    if (state.loading())
        return "Loading the level…";
    if (!project.rails.empty() || !project.cameras.empty() || state.tools.tool == Tool::Place)
        return {};
    const QString rail =
        "Press P and click to lay a rail, or hold the right button, fly with W A S D and press K at each view.";
    if (project.levels.empty() && project.props.empty())
        return "Drop a level here (glTF, GLB, OBJ or FBX), or open one with Ctrl+O.\n" + rail;
    return rail + "\nTo get inside, press C to cut the roof away, then right-click a floor and choose Stand Here.";
}

/// The world's axes as they lie in the view, in its bottom left corner.
void drawCompass(Overlay& overlay, const View& view) {
    const Pixel centre{36, view.size.y - 36};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Vec3 seen = inverse(view.rotation) * worldAxes.at(axis);
        const Pixel along{seen.x, -seen.y};
        if (length(along) < 0.1)
            continue;
        overlay.figures.push_back({{centre, centre + along * 18}, ink::axes.at(axis), 2});
        overlay.labels.push_back(
            {centre + along * 27 - Pixel{4, 0}, std::string(1, static_cast<char>('X' + axis)), ink::axes.at(axis)});
    }
}

} // namespace

Viewport::Viewport(Workspace& workspace, Renderer& renderer) : PictureWidget(renderer), m_workspace(workspace) {
    setObjectName("viewport");
    setMinimumSize(320, 200);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&workspace, &Workspace::changed, this, &Viewport::follow);
    connect(&m_pilot, &Pilot::moved, this, [this] {
        invalidate();
        refresh();
    });
}

AspectGate Viewport::gate() const {
    constexpr double shareWhenLookingThrough = 0.86;
    return {{static_cast<double>(width()), static_cast<double>(height())},
            m_workspace.state().project().settings->aspect.ratio(),
            lookingThrough() ? shareWhenLookingThrough : 1};
}

Situation Viewport::situation() const {
    const EditorState& state = m_workspace.state();
    View view = m_pilot.navigator().view(gate().viewport);
    if (!view.orthographic())
        view.fovVertical = gate().viewportFov(view.fovVertical);
    ToolSettings tools = state.tools;
    if (lookingThrough())
        tools.cutaway.reset();
    Situation now{state.program, state.selection, view, tools, state.time, state.active};
    now.addAt = m_addAt;
    return now;
}

void Viewport::setOwnView(const Navigator& view) {
    m_frameWhenLoaded = false;
    m_viewBefore.reset();
    m_pilot.setNavigator(view);
}

bool Viewport::isComposing() const {
    const EditorState& state = m_workspace.state();
    if (lookingThrough() || m_pilot.steering() == Steering::Fly)
        return true;
    const History& history = m_workspace.history();
    return history.nameOf(history.position()) == droppedFromView && !state.selection.empty() && !m_interaction.busy();
}

void Viewport::frame(const Selection& parts) {
    const Situation now = situation();
    Navigator navigator = m_pilot.navigator();
    // In a narrow viewport the view is drawn with a wider FOV than the shot's.
    const double shotFov = std::exchange(navigator.fov, lookingThrough() ? navigator.fov : now.view.fovVertical);
    navigator.frame(now.boundsOf(parts), now.view.size);
    navigator.fov = shotFov;
    m_viewBefore.reset();
    m_pilot.setNavigator(navigator);
}

void Viewport::lookThrough(Ref ref) {
    m_viewBefore = m_viewBefore.value_or(m_pilot.navigator());
    m_pilot.setNavigator(
        railwright::lookThrough(*m_workspace.state().program, ref, m_pilot.navigator(), m_workspace.state().time));
}

void Viewport::lookAround() {
    if (const std::optional<Navigator> before = std::exchange(m_viewBefore, std::nullopt))
        m_pilot.setNavigator(*before);
}

void Viewport::bringIntoView(Vec3 point) {
    constexpr double furthest = 30;
    const View view = situation().view;
    const std::optional<Pixel> pixel = view.project(point);
    if (lookingThrough() ||
        (pixel && rect().marginsRemoved({40, 40, 40, 40}).contains(QPointF(pixel->x, pixel->y).toPoint()) &&
         (view.orthographic() || view.depthOf(point) < furthest)))
        return;
    Navigator navigator = m_pilot.navigator();
    navigator.focus = std::min(navigator.focus, furthest / 2);
    navigator.eye += point - navigator.focusPoint();
    m_pilot.setNavigator(navigator);
}

void Viewport::useTool(const std::function<void(History&)>& step) {
    const bool wasBusy = m_interaction.busy();
    m_workspace.edit(step);
    if (m_interaction.busy())
        m_workspace.beginDrag([this] { cancelGesture(); });
    else if (wasBusy)
        m_workspace.endDrag(false); // The tool has already committed whatever it keeps.
}

bool Viewport::cancelGesture() {
    if (!m_interaction.busy())
        return false;
    useTool([&](History& history) { m_interaction.cancel(history); });
    return true;
}

void Viewport::follow(const EditorState& before, const EditorState& after) {
    const auto only = [](const EditorState& state) {
        return state.selection.size() == 1 ? std::optional(*state.selection.begin()) : std::nullopt;
    };
    if (before.opening != after.opening) {
        m_interaction = {};
        m_viewBefore.reset();
        m_pilot.setNavigator({});
    }
    m_frameWhenLoaded =
        m_frameWhenLoaded || before.opening != after.opening || (before.levels.empty() && !after.levels.empty());
    if (m_frameWhenLoaded && !after.loading() && isVisible()) {
        m_frameWhenLoaded = false;
        frame(workIn(after.project()));
    }
    const bool levelArrived = !before.program->hasEveryLevel() && after.program->hasEveryLevel();
    if (levelArrived || before.opening != after.opening)
        m_pilot.suitSpeedTo(situation().boundsOf({}));
    // While looking through one point, selecting another looks through that.
    if (const std::optional<Ref> ref = only(after); lookingThrough() && before.selection != after.selection) {
        if (ref && hasViewpoint(after.project(), *ref))
            lookThrough(*ref);
        else
            lookAround();
    }
    if (after.chosen && after.chosen != before.chosen)
        bringIntoView(after.chosen->path[after.chosen->path.size() / 2]);

    // The view goes along with whoever is being driven.
    if (const Shared<Run> run = after.program->run; run && before.driving() && before.time != after.time) {
        Navigator navigator = m_pilot.navigator();
        navigator.eye += run->poseAt(after.time).position - run->poseAt(before.time).position;
        m_pilot.setNavigator(navigator);
    }
    if (before.tools.cutaway != after.tools.cutaway || before.program->scenery != after.program->scenery)
        m_section =
            after.tools.cutaway ? sectionOf(after.program->shownAt(0), *after.tools.cutaway) : std::vector<Line>();
    const auto drawn = [](const EditorState& state) {
        return std::tie(state.program, state.selection, state.time, state.active, state.pick, state.lab,
                        state.tools.cutaway, state.chosen, state.proposal);
    };
    const bool otherFindings =
        before.report != after.report && !(before.report->findings.empty() && after.report->findings.empty());
    if (drawn(before) != drawn(after) || otherFindings || after.hasBakedMoreThan(before))
        invalidate();
    setCursor(after.tools.tool == Tool::Place ? Qt::CrossCursor : Qt::ArrowCursor);
    if (before.time == after.time)
        refresh();
}

void Viewport::refresh() {
    update();
    if (m_pilot.steering() != Steering::None)
        Q_EMIT hinted(m_pilot.hint());
    else
        Q_EMIT hinted(qs(m_interaction.hint(situation())) + (m_interaction.busy() ? "" : "   ·   " + m_pilot.hint()));
}

std::optional<Picture> Viewport::picture() const {
    const Situation now = situation();
    const EditorState& state = m_workspace.state();
    const double focus = m_pilot.navigator().focus;
    DrawList lines{now.settings.cutaway ? m_section : std::vector<Line>()};
    if (!lookingThrough()) {
        drawFindings(lines, now, *state.report, state.finding());
        std::ranges::copy(drawScene(now, state.pick.get()).lines, std::back_inserter(lines.lines));
    }
    if (state.proposal)
        drawProposal(lines, now, state.proposal->program);
    if (state.lab)
        drawGhosts(lines, now, *state.lab);
    return Picture{now.view, devicePixelRatioF(), now.stage, backdrop, std::max(250.0, 8 * focus), std::move(lines),
                   focus,    now.settings.cutaway};
}

void Viewport::paintOver(QPainter& painter) {
    const Situation now = situation();
    if (!now.view.orthographic()) {
        Overlay frame;
        gate().draw(frame, isComposing());
        paintOverlay(painter, frame);
    }

    Overlay overlay;
    if (!lookingThrough())
        labelScene(overlay, now);
    m_interaction.draw(overlay, now);
    drawCompass(overlay, now.view);
    paintOverlay(painter, overlay);

    if (lookingThrough()) {
        const QString name = now.selection.empty() ? "" : qs(displayName(now.project(), *now.selection.begin()));
        painter.setPen(qc(ink::currentRail));
        painter.drawText(QPointF(std::max(gate().topLeft().x, 8.0), gate().topLeft().y - 7),
                         name + "   ·   Reframe, then U: update it   ·   [ and ]: other points   ·   Esc: back");
    }
    const EditorState& state = m_workspace.state();
    if (const QString welcome = welcomeFor(state); !welcome.isEmpty())
        paintNotice(painter, now.stage.solids.empty() ? rect() : QRect(60, height() - 110, width() - 80, 100), welcome);
}

bool Viewport::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        // The flying keys are shortcuts too, but not while flying.
        if (m_pilot.key(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::NativeGesture:
        if (const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
            gesture.gestureType() == Qt::ZoomNativeGesture)
            m_pilot.pinch(gesture, situation());
        break;
    case QEvent::Leave:
        m_interaction.leave();
        refresh();
        break;
    case QEvent::FocusOut:
        m_pilot.release();
        cancelGesture();
        break;
    case QEvent::Show:
        follow(m_workspace.state(), m_workspace.state());
        break;
    default:
        break;
    }
    return PictureWidget::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    m_mouse = pixelOf(event->position());
    if (cancelGesture())
        return;
    if (m_pilot.press(*event, situation())) {
        m_interaction.leave();
        refresh();
    } else if (event->button() == Qt::LeftButton) {
        useTool([&](History& history) { m_interaction.press(history, situation(), pointerOf(*event)); });
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    m_mouse = pixelOf(event->position());
    if (!m_pilot.move(*event))
        m_workspace.edit([&](History& history) { m_interaction.move(history, pointerOf(*event)); });
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (m_pilot.steering() == Steering::None)
        useTool([&](History& history) { m_interaction.release(history, situation(), pointerOf(*event)); });
    else if (event->buttons() == Qt::NoButton && m_pilot.release() && event->button() == Qt::RightButton)
        requestMenu(*event);
    refresh();
}

void Viewport::requestMenu(const QMouseEvent& event) {
    const Situation now = situation();
    if (const std::optional<Ref> part = partAt(now, m_mouse); part && !now.selection.contains(*part))
        m_workspace.select({*part});
    Q_EMIT menuRequested(event.globalPosition().toPoint());
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    if (steeringFor(m_pilot.scheme(), event->button(), event->modifiers()) != Steering::None ||
        m_pilot.steering() != Steering::None)
        mousePressEvent(event);
    else if (event->button() == Qt::LeftButton)
        useTool([&](History& history) { m_interaction.doubleClick(history, situation(), pointerOf(*event)); });
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (!m_interaction.busy())
        m_pilot.wheel(*event, situation());
}

} // namespace railwright
