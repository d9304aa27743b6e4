#include "widgets/viewport/MouseScheme.h"

#include "widgets/controls/Text.h"

#include <QKeySequence>
#include <QStringList>

#include <vector>

namespace railwright {

namespace {

/// A gesture and the navigation mode that it starts. `Qt::NoButton` stands for a two-finger scroll.
struct Binding {
    NavigationMode mode;
    Qt::MouseButton button;
    Qt::KeyboardModifiers modifiers = Qt::NoModifier;
};

// Each navigation mode has a binding that needs no middle button, for trackpads. Orbit also has a binding without Alt,
// because many Linux desktops use Alt+drag to move windows.
const std::vector<Binding>& bindingsOf(MouseScheme scheme) {
    using enum NavigationMode;
    static const std::vector<Binding> unity{
        {Orbit, Qt::LeftButton, Qt::AltModifier},
        {Orbit, Qt::RightButton, Qt::ControlModifier},
        {Orbit, Qt::NoButton, Qt::AltModifier},
        {Pan, Qt::MiddleButton},
        {Pan, Qt::MiddleButton, Qt::AltModifier},
        {Pan, Qt::LeftButton, Qt::AltModifier | Qt::ShiftModifier},
        {Pan, Qt::NoButton, Qt::ShiftModifier},
        {Zoom, Qt::RightButton, Qt::AltModifier},
        {Zoom, Qt::NoButton},
        {Fly, Qt::RightButton},
    };
    static const std::vector<Binding> blender{
        {Orbit, Qt::MiddleButton},
        {Orbit, Qt::LeftButton, Qt::AltModifier},
        {Orbit, Qt::NoButton},
        {Pan, Qt::MiddleButton, Qt::ShiftModifier},
        {Pan, Qt::LeftButton, Qt::AltModifier | Qt::ShiftModifier},
        {Pan, Qt::NoButton, Qt::ShiftModifier},
        {Zoom, Qt::MiddleButton, Qt::ControlModifier},
        {Zoom, Qt::LeftButton, Qt::AltModifier | Qt::ControlModifier},
        {Zoom, Qt::NoButton, Qt::ControlModifier},
        {Fly, Qt::RightButton},
    };
    return scheme == MouseScheme::Unity ? unity : blender;
}

QString nameOf(Qt::MouseButton button) {
    switch (button) {
    case Qt::LeftButton:
        return "left drag";
    case Qt::MiddleButton:
        return "middle drag";
    case Qt::RightButton:
        return "right drag";
    default:
        return "two-finger scroll";
    }
}

} // namespace

NavigationMode navigationModeFor(MouseScheme scheme, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    for (const Binding& binding : bindingsOf(scheme))
        if (binding.button == button && binding.modifiers == modifiers)
            return binding.mode;
    return button == Qt::RightButton ? NavigationMode::Fly
                                     : NavigationMode::None; // Shift may already be down, to fly faster.
}

NavigationMode navigationModeForScroll(MouseScheme scheme, Qt::KeyboardModifiers modifiers) {
    const NavigationMode bound = navigationModeFor(scheme, Qt::NoButton, modifiers);
    return bound == NavigationMode::None ? NavigationMode::Zoom : bound;
}

QString gesturesFor(MouseScheme scheme, NavigationMode mode, bool all) {
    QStringList gestures;
    if (mode == NavigationMode::Zoom)
        gestures << "Wheel";
    for (const Binding& binding : bindingsOf(scheme)) {
        if (binding.mode != mode)
            continue;
        const QString gesture =
            QKeySequence(QKeyCombination(binding.modifiers, Qt::Key_X)).toString(QKeySequence::NativeText).chopped(1) +
            nameOf(binding.button);
        gestures << capitalised(gesture);
    }
    return all ? gestures.join(", ") : gestures.value(0);
}

} // namespace railwright
