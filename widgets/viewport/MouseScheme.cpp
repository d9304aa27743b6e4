#include "widgets/viewport/MouseScheme.h"

#include "widgets/controls/Text.h"

#include <QKeySequence>
#include <QStringList>

#include <vector>

namespace railwright {

namespace {

/// No button stands for a two-finger scroll.
struct Binding {
    Steering steering;
    Qt::MouseButton button;
    Qt::KeyboardModifiers modifiers = Qt::NoModifier;
};

// Each way has a binding with no middle button, for trackpads. Orbit also has one with no Alt, which many Linux
// desktops take for moving windows.
const std::vector<Binding>& bindingsOf(MouseScheme scheme) {
    using enum Steering;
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

Steering steeringFor(MouseScheme scheme, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    for (const Binding& binding : bindingsOf(scheme))
        if (binding.button == button && binding.modifiers == modifiers)
            return binding.steering;
    return button == Qt::RightButton ? Steering::Fly : Steering::None; // Shift may be down already, for speed.
}

Steering steeringForScroll(MouseScheme scheme, Qt::KeyboardModifiers modifiers) {
    const Steering bound = steeringFor(scheme, Qt::NoButton, modifiers);
    return bound == Steering::None ? Steering::Zoom : bound;
}

QString gesturesFor(MouseScheme scheme, Steering steering, bool all) {
    QStringList gestures;
    if (steering == Steering::Zoom)
        gestures << "Wheel";
    for (const Binding& binding : bindingsOf(scheme)) {
        if (binding.steering != steering)
            continue;
        const QString gesture =
            QKeySequence(QKeyCombination(binding.modifiers, Qt::Key_X)).toString(QKeySequence::NativeText).chopped(1) +
            nameOf(binding.button);
        gestures << capitalised(gesture);
    }
    return all ? gestures.join(", ") : gestures.value(0);
}

} // namespace railwright
