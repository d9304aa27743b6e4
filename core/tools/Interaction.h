#pragma once

#include "core/document/History.h"
#include "core/tools/GripDrag.h"
#include "core/tools/Pointing.h"

namespace railwright {

/// What the left button does in the viewport. It knows no widgets: pixels come in, and edits go to the history.
class Interaction {
public:
    void press(History& history, const Situation& situation, const Pointer& pointer);
    void move(History& history, const Pointer& pointer);
    void release(History& history, const Situation& situation, const Pointer& pointer);

    /// Inserts a point if it is on a curve.
    void doubleClick(History& history, const Situation& situation, const Pointer& pointer);

    /// Abandons the gesture in progress, leaving no trace of it.
    void cancel(History& history);

    /// The mouse has left the viewport, or is steering it.
    void leave() { m_hover.reset(); }

    [[nodiscard]] bool busy() const { return m_pressed.has_value(); }

    /// The gizmo, the selection box, and what is lit under the mouse.
    void draw(Overlay& overlay, const Situation& situation) const;

    /// What the left button would do where the mouse is.
    [[nodiscard]] std::string hint(const Situation& situation) const;

private:
    void drawPlacing(Overlay& overlay, const Situation& situation, const Pointer& pointer) const;

    std::optional<Pointer> m_hover;
    std::optional<Pointer> m_pressed;
    bool m_moved = false; ///< Far enough since the press to be a drag, not a click.
    std::optional<GripDrag> m_drag;
    std::optional<Situation> m_placing; ///< As it was before the point that the mouse is still holding.
};

/// Puts a point into a rail where its curve already runs.
[[nodiscard]] Edit insertOnCurve(Project project, const CurveSpot& spot);

} // namespace railwright
