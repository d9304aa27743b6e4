#include "widgets/viewport/ViewportNavigation.h"

#include "widgets/controls/Stopwatch.h"

#include <QCursor>
#include <QGuiApplication>
#include <QScreen>
#include <QSettings>

namespace railwright {

namespace {

constexpr double clickTravel = 4;
constexpr double wheelNotch = 120;
constexpr double pixelsInNotch = 40;

} // namespace

ViewportNavigation::ViewportNavigation()
    : m_scheme(QSettings().value("mouse") == "blender" ? MouseScheme::Blender : MouseScheme::Unity) {
    m_flight.setInterval(10);
    connect(&m_flight, &QTimer::timeout, this, &ViewportNavigation::fly);
}

void ViewportNavigation::setEditorCamera(const EditorCamera& editorCamera) {
    m_editorCamera = editorCamera;
    Q_EMIT moved();
}

void ViewportNavigation::setScheme(MouseScheme scheme) {
    m_scheme = scheme;
    QSettings().setValue("mouse", scheme == MouseScheme::Blender ? "blender" : "unity");
    Q_EMIT moved();
}

void ViewportNavigation::setSpeedForLevel(const Bounds& level) {
    m_speed = level.empty() ? 6 : std::clamp(snapped(level.radius() / 5, 0.5), 1.5, 12.0);
}

/// Chooses the point that a gesture works on: the surface under the mouse, or else a point at the focus distance.
void ViewportNavigation::grab(NavigationMode mode, Pixel at, const ToolContext& context) {
    constexpr double farGround = 4;
    const View& view = context.view;
    const std::optional<SurfacePoint> spot = context.surfaceAt(at);
    const Ray ray = view.rayThrough(at);
    // The view may show more than the shot, and the editor camera has the shot's FOV, so scale the size to match.
    m_size = view.size * (std::tan(radians(m_editorCamera.fov) / 2) / std::tan(radians(view.fovVertical) / 2));
    if (spot && (spot->owner || distance(spot->position, view.eye) < farGround * m_editorCamera.focus))
        m_grabbed = spot->position;
    else
        m_grabbed = mode == NavigationMode::Orbit ? m_editorCamera.focusPoint() : ray.at(m_editorCamera.focus);
}

bool ViewportNavigation::press(const QMouseEvent& event, const ToolContext& context) {
    if (m_mode != NavigationMode::None)
        return true;
    m_mode = navigationModeFor(m_scheme, event.button(), event.modifiers());
    m_last = pixelOf(event.position());
    m_pressedAt = event.globalPosition().toPoint();
    m_warped = false;
    m_travel = 0;
    if (m_mode != NavigationMode::None)
        grab(m_mode, m_last, context);
    return m_mode != NavigationMode::None;
}

void ViewportNavigation::steer(NavigationMode mode, Pixel by) {
    if (mode == NavigationMode::Orbit)
        m_editorCamera.orbit(by, m_grabbed);
    else if (mode == NavigationMode::Pan || (mode == NavigationMode::Fly && m_editorCamera.orthographic))
        m_editorCamera.pan(by, m_grabbed, m_size);
    else if (mode == NavigationMode::Zoom)
        m_editorCamera.zoom((by.x - by.y) / pixelsInNotch, m_grabbed);
    else
        m_editorCamera.look(by);
    Q_EMIT moved();
}

bool ViewportNavigation::move(const QMouseEvent& event) {
    if (m_mode == NavigationMode::None)
        return false;
    // At the screen's edge the pointer is sent back to where the gesture began, so that a turn can go on for ever.
    const QPoint global = event.globalPosition().toPoint();
    // Wayland does not let a program move the pointer, or find out where the pointer is on the screen.
    const bool atEdge = !QGuiApplication::platformName().startsWith("wayland") &&
                        !QGuiApplication::primaryScreen()->virtualGeometry().adjusted(2, 2, -2, -2).contains(global);
    if (std::exchange(m_warped, atEdge))
        m_last = pixelOf(event.position());
    if (atEdge)
        QCursor::setPos(m_pressedAt);
    const Pixel by = pixelOf(event.position()) - m_last;
    if (m_travel + length(by) >= clickTravel) {
        m_travel += length(by);
        m_last = pixelOf(event.position());
        steer(m_mode, by);
    }
    return true;
}

bool ViewportNavigation::release() {
    m_keys.clear();
    m_flight.stop();
    return std::exchange(m_mode, NavigationMode::None) != NavigationMode::None && m_travel < clickTravel;
}

bool ViewportNavigation::key(const QKeyEvent& event) {
    if (m_mode != NavigationMode::Fly)
        return false;
    m_travel += clickTravel;
    if (!HeldKeys::steers(event))
        return false;
    if (event.type() == QEvent::ShortcutOverride)
        return true;
    if (m_flight.isActive())
        fly(); // Fly up to this moment with the keys as they were before this event.
    m_keys.note(event);
    m_clock.start();
    if (m_keys.direction() == Vec3())
        m_flight.stop();
    else
        m_flight.start();
    return true;
}

void ViewportNavigation::fly() {
    constexpr double hurry = 3;
    const double seconds = restartStopwatch(m_clock);
    m_editorCamera.fly(m_keys.direction() * (m_speed * seconds * (m_keys.shiftHeld() ? hurry : 1)));
    m_editorCamera.focus = std::min(m_editorCamera.focus, 2 * m_speed);
    Q_EMIT moved();
}

void ViewportNavigation::wheel(const QWheelEvent& event, const ToolContext& context) {
    // Qt reports the wheel as horizontal while Alt is down, so both axes count.
    const double notches = (event.angleDelta().x() + event.angleDelta().y()) / wheelNotch;
    if (m_mode == NavigationMode::Fly) {
        m_speed = std::clamp(m_speed * std::pow(1.25, notches), 0.1, 500.0);
        m_travel += clickTravel;
        Q_EMIT moved();
        return;
    }
    const bool trackpad = event.deviceType() == QInputDevice::DeviceType::TouchPad;
    const NavigationMode mode = trackpad ? navigationModeForScroll(m_scheme, event.modifiers()) : NavigationMode::Zoom;
    grab(mode, pixelOf(event.position()), context);
    steer(mode, mode == NavigationMode::Zoom ? Pixel{notches * pixelsInNotch, 0}
                                             : pixelOf(event.angleDelta()) * (pixelsInNotch / wheelNotch));
}

void ViewportNavigation::pinch(const QNativeGestureEvent& event, const ToolContext& context) {
    constexpr double notchesInDoubling = 5;
    grab(NavigationMode::Zoom, pixelOf(event.position()), context);
    steer(NavigationMode::Zoom, {event.value() * notchesInDoubling * pixelsInNotch, 0});
}

QString ViewportNavigation::hint() const {
    if (m_mode == NavigationMode::Fly)
        return QString("W A S D: fly   ·   Q, E: down, up   ·   Shift: faster   ·   Wheel: speed (%1 m/s)   ·   K: "
                       "drop a point here")
            .arg(m_speed, 0, 'g', 3);
    const auto how = [&](NavigationMode mode) { return gesturesFor(m_scheme, mode, false); };
    return QString("%1: orbit   ·   %2: pan   ·   %3: zoom   ·   %4 and W A S D: fly")
        .arg(how(NavigationMode::Orbit), how(NavigationMode::Pan), how(NavigationMode::Zoom), how(NavigationMode::Fly));
}

} // namespace railwright
