#pragma once

#include <QString>

#include <cstdint>

namespace railwright {

enum class MouseScheme : std::uint8_t { Unity, Blender };

/// Ways of steering the view.
enum class Steering : std::uint8_t { None, Orbit, Pan, Zoom, Fly };

[[nodiscard]] Steering steeringFor(MouseScheme scheme, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

/// For a two-finger scroll on a trackpad. A wheel always zooms.
[[nodiscard]] Steering steeringForScroll(MouseScheme scheme, Qt::KeyboardModifiers modifiers);

/// The gestures that steer that way, for the status line and the shortcut sheet. `all` includes the alternatives.
[[nodiscard]] QString gesturesFor(MouseScheme scheme, Steering steering, bool all);

} // namespace railwright
