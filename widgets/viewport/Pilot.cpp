#include "widgets/viewport/Pilot.h"

#include "widgets/controls/Lap.h"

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

Pilot::Pilot() : m_scheme(QSettings().value("mouse") == "blender" ? MouseScheme::Blender : MouseScheme::Unity) {
    m_flight.setInterval(10);
    connect(&m_flight, &QTimer::timeout, this, &Pilot::fly);
}

void Pilot::setNavigator(const Navigator& navigator) {
    m_navigator = navigator;
    Q_EMIT moved();
}

void Pilot::setScheme(MouseScheme scheme) {
    m_scheme = scheme;
    QSettings().setValue("mouse", scheme == MouseScheme::Blender ? "blender" : "unity");
    Q_EMIT moved();
}

void Pilot::suitSpeedTo(const Bounds& level) {
    m_speed = level.empty() ? 6 : std::clamp(snapped(level.radius() / 5, 0.5), 1.5, 12.0);
}

/// Takes hold of the surface under the mouse, or of the air at the focus distance.
void Pilot::grab(Steering steering, Pixel at, const Situation& situation) {
    constexpr double farGround = 4;
    const View& view = situation.view;
    const std::optional<Spot> spot = situation.spotAt(at);
    const Ray ray = view.rayThrough(at);
    // The view may show more than the shot, whose FOV the navigator has.
    m_size = view.size * (std::tan(radians(m_navigator.fov) / 2) / std::tan(radians(view.fovVertical) / 2));
    if (spot && (spot->owner || distance(spot->position, view.eye) < farGround * m_navigator.focus))
        m_grabbed = spot->position;
    else
        m_grabbed = steering == Steering::Orbit ? m_navigator.focusPoint() : ray.at(m_navigator.focus);
}

bool Pilot::press(const QMouseEvent& event, const Situation& situation) {
    if (m_steering != Steering::None)
        return true;
    m_steering = steeringFor(m_scheme, event.button(), event.modifiers());
    m_last = pixelOf(event.position());
    m_pressedAt = event.globalPosition().toPoint();
    m_warped = false;
    m_travel = 0;
    if (m_steering != Steering::None)
        grab(m_steering, m_last, situation);
    return m_steering != Steering::None;
}

void Pilot::steer(Steering steering, Pixel by) {
    if (steering == Steering::Orbit)
        m_navigator.orbit(by, m_grabbed);
    else if (steering == Steering::Pan || (steering == Steering::Fly && m_navigator.orthographic))
        m_navigator.pan(by, m_grabbed, m_size);
    else if (steering == Steering::Zoom)
        m_navigator.zoom((by.x - by.y) / pixelsInNotch, m_grabbed);
    else
        m_navigator.look(by);
    Q_EMIT moved();
}

bool Pilot::move(const QMouseEvent& event) {
    if (m_steering == Steering::None)
        return false;
    // At the screen's edge the pointer goes back to where the gesture began, so that a turn can go on for ever.
    const QPoint global = event.globalPosition().toPoint();
    // Wayland lets no program move the pointer, or know where on the screen it is.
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
        steer(m_steering, by);
    }
    return true;
}

bool Pilot::release() {
    m_keys.clear();
    m_flight.stop();
    return std::exchange(m_steering, Steering::None) != Steering::None && m_travel < clickTravel;
}

bool Pilot::key(const QKeyEvent& event) {
    if (m_steering != Steering::Fly)
        return false;
    m_travel += clickTravel;
    if (!HeldKeys::steers(event))
        return false;
    if (event.type() == QEvent::ShortcutOverride)
        return true;
    if (m_flight.isActive())
        fly(); // Up to this moment, with the keys as they were.
    m_keys.note(event);
    m_clock.start();
    if (m_keys.direction() == Vec3())
        m_flight.stop();
    else
        m_flight.start();
    return true;
}

void Pilot::fly() {
    constexpr double hurry = 3;
    const double seconds = lap(m_clock);
    m_navigator.fly(m_keys.direction() * (m_speed * seconds * (m_keys.hurried() ? hurry : 1)));
    m_navigator.focus = std::min(m_navigator.focus, 2 * m_speed);
    Q_EMIT moved();
}

void Pilot::wheel(const QWheelEvent& event, const Situation& situation) {
    // Qt turns the wheel sideways while Alt is down.
    const double notches = (event.angleDelta().x() + event.angleDelta().y()) / wheelNotch;
    if (m_steering == Steering::Fly) {
        m_speed = std::clamp(m_speed * std::pow(1.25, notches), 0.1, 500.0);
        m_travel += clickTravel;
        Q_EMIT moved();
        return;
    }
    const bool trackpad = event.deviceType() == QInputDevice::DeviceType::TouchPad;
    const Steering steering = trackpad ? steeringForScroll(m_scheme, event.modifiers()) : Steering::Zoom;
    grab(steering, pixelOf(event.position()), situation);
    steer(steering, steering == Steering::Zoom ? Pixel{notches * pixelsInNotch, 0}
                                               : pixelOf(event.angleDelta()) * (pixelsInNotch / wheelNotch));
}

void Pilot::pinch(const QNativeGestureEvent& event, const Situation& situation) {
    constexpr double notchesInDoubling = 5;
    grab(Steering::Zoom, pixelOf(event.position()), situation);
    steer(Steering::Zoom, {event.value() * notchesInDoubling * pixelsInNotch, 0});
}

QString Pilot::hint() const {
    if (m_steering == Steering::Fly)
        return QString("W A S D: fly   ·   Q, E: down, up   ·   Shift: faster   ·   Wheel: speed (%1 m/s)   ·   K: "
                       "drop a point here")
            .arg(m_speed, 0, 'g', 3);
    const auto how = [&](Steering steering) { return gesturesFor(m_scheme, steering, false); };
    return QString("%1: orbit   ·   %2: pan   ·   %3: zoom   ·   %4 and W A S D: fly")
        .arg(how(Steering::Orbit), how(Steering::Pan), how(Steering::Zoom), how(Steering::Fly));
}

} // namespace railwright
