#pragma once

#include "core/tools/Navigator.h"
#include "core/tools/Situation.h"
#include "widgets/controls/HeldKeys.h"
#include "widgets/viewport/MouseScheme.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace railwright {

/// Steers the viewport's navigator from the mouse and the flying keys.
class Pilot : public QObject {
    Q_OBJECT

public:
    Pilot();

    [[nodiscard]] const Navigator& navigator() const { return m_navigator; }
    void setNavigator(const Navigator& navigator);

    [[nodiscard]] MouseScheme scheme() const { return m_scheme; }
    /// It is remembered between runs.
    void setScheme(MouseScheme scheme);

    /// Flies slowly in a room, and fast in a town.
    void suitSpeedTo(const Bounds& level);

    [[nodiscard]] Steering steering() const { return m_steering; }

    /// Each returns whether it took the event.
    bool press(const QMouseEvent& event, const Situation& situation);
    bool move(const QMouseEvent& event);
    bool key(const QKeyEvent& event);

    /// Ends the gesture. Returns whether it was only a click.
    bool release();

    void wheel(const QWheelEvent& event, const Situation& situation);
    void pinch(const QNativeGestureEvent& event, const Situation& situation);

    [[nodiscard]] QString hint() const;

Q_SIGNALS:
    void moved();

private:
    void grab(Steering steering, Pixel at, const Situation& situation);
    void steer(Steering steering, Pixel by);
    void fly();

    Navigator m_navigator;
    MouseScheme m_scheme;
    Steering m_steering = Steering::None;
    Vec3 m_grabbed;
    Pixel m_size;
    Pixel m_last;
    QPoint m_pressedAt;    ///< On the screen.
    bool m_warped = false; ///< The pointer has been sent back there, and has not yet been seen to arrive.
    double m_travel = 0;   ///< How much has happened since the press.
    HeldKeys m_keys;
    double m_speed = 6;
    QTimer m_flight;
    QElapsedTimer m_clock;
};

[[nodiscard]] inline Pixel pixelOf(QPointF point) {
    return {point.x(), point.y()};
}

} // namespace railwright
