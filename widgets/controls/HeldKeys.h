#pragma once

#include "core/base/Maths.h"

#include <QKeyEvent>
#include <QSet>

namespace railwright {

/// Tracks which of the keys W, A, S, D, Q, E and Shift are held down.
class HeldKeys {
public:
    [[nodiscard]] static bool steers(const QKeyEvent& event) {
        return QList<int>{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q, Qt::Key_E, Qt::Key_Shift}.contains(
            event.key());
    }

    void note(const QKeyEvent& event) {
        if (event.isAutoRepeat())
            return;
        if (event.type() == QEvent::KeyPress)
            m_down.insert(event.key());
        else
            m_down.remove(event.key());
    }

    void clear() { m_down.clear(); }

    /// The direction that the held keys ask for, as a unit vector or zero: x to the right, y up, and -z ahead.
    [[nodiscard]] Vec3 direction() const {
        return unit(Vec3{axis(Qt::Key_D, Qt::Key_A), axis(Qt::Key_E, Qt::Key_Q), axis(Qt::Key_S, Qt::Key_W)});
    }

    [[nodiscard]] bool shiftHeld() const { return m_down.contains(Qt::Key_Shift); }

private:
    [[nodiscard]] double axis(int more, int less) const {
        return (m_down.contains(more) ? 1 : 0) - (m_down.contains(less) ? 1 : 0);
    }

    QSet<int> m_down;
};

} // namespace railwright
