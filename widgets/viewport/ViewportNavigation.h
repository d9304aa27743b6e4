#pragma once

#include "core/tools/ToolContext.h"
#include "core/tools/navigate/EditorCamera.h"
#include "widgets/controls/HeldKeys.h"
#include "widgets/viewport/MouseScheme.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace railwright {

/// Moves the viewport's editor camera in response to the mouse and the flying keys.
class ViewportNavigation : public QObject {
    Q_OBJECT

public:
    ViewportNavigation();

    [[nodiscard]] const EditorCamera& editorCamera() const { return m_editorCamera; }
    void setEditorCamera(const EditorCamera& editorCamera);

    [[nodiscard]] MouseScheme scheme() const { return m_scheme; }
    /// Chooses the mouse scheme, and saves the choice in the user's settings.
    void setScheme(MouseScheme scheme);

    /// Sets the flying speed from the level's size: slow in a room, and fast in a town.
    void setSpeedForLevel(const Bounds& level);

    [[nodiscard]] NavigationMode mode() const { return m_mode; }

    /// `press`, `move` and `key` each return whether they consumed the event.
    bool press(const QMouseEvent& event, const ToolContext& context);
    bool move(const QMouseEvent& event);
    bool key(const QKeyEvent& event);

    /// Ends the gesture. Returns whether the gesture was only a click.
    bool release();

    void wheel(const QWheelEvent& event, const ToolContext& context);
    void pinch(const QNativeGestureEvent& event, const ToolContext& context);

    [[nodiscard]] QString hint() const;

Q_SIGNALS:
    void moved();

private:
    void grab(NavigationMode mode, Pixel at, const ToolContext& context);
    void steer(NavigationMode mode, Pixel by);
    void fly();

    EditorCamera m_editorCamera;
    MouseScheme m_scheme;
    NavigationMode m_mode = NavigationMode::None;
    Vec3 m_grabbed;
    Pixel m_size;
    Pixel m_last;
    QPoint m_pressedAt; ///< Where the gesture began, in screen coordinates.
    /// Whether the pointer has been sent back to `m_pressedAt`, and no mouse event has come from there yet.
    bool m_warped = false;
    /// Pixels of mouse movement since the press, which tell a drag from a click. A key or the wheel counts as movement.
    double m_travel = 0;
    HeldKeys m_keys;
    double m_speed = 6;
    QTimer m_flight;
    QElapsedTimer m_clock;
};

[[nodiscard]] inline Pixel pixelOf(QPointF point) {
    return {point.x(), point.y()};
}

} // namespace railwright
