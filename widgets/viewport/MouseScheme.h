#pragma once

#include <QString>

#include <cstdint>

namespace railwright {

enum class MouseScheme : std::uint8_t { Unity, Blender };

/// What a mouse gesture does to the editor camera.
enum class NavigationMode : std::uint8_t { None, Orbit, Pan, Zoom, Fly };

[[nodiscard]] NavigationMode navigationModeFor(MouseScheme scheme, Qt::MouseButton button,
                                               Qt::KeyboardModifiers modifiers);

/// The navigation mode for a two-finger scroll on a trackpad. A mouse wheel always zooms.
[[nodiscard]] NavigationMode navigationModeForScroll(MouseScheme scheme, Qt::KeyboardModifiers modifiers);

/// Describes the gesture for a navigation mode, for the status line and the shortcut sheet. With `all`, the alternative
/// gestures are listed too.
[[nodiscard]] QString gesturesFor(MouseScheme scheme, NavigationMode mode, bool all);

} // namespace railwright
