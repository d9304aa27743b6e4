#pragma once

#include "core/document/History.h"
#include "core/tools/HitTesting.h"
#include "core/tools/ViewportTool.h"

namespace railwright {

/// Handles the left mouse button in the viewport. The class knows nothing of widgets: it takes pixels, and sends edits
/// to the history.
class Interaction {
public:
    void press(History& history, const ToolContext& context, const Pointer& pointer);
    void move(History& history, const Pointer& pointer);
    /// Returns the place that the tool has picked, if it has.
    std::optional<Vec3> release(History& history, const ToolContext& context, const Pointer& pointer);

    /// Inserts a point if the pointer is on a rail's curve.
    void doubleClick(History& history, const ToolContext& context, const Pointer& pointer);

    /// Abandons the gesture in progress, leaving no trace of it.
    void cancel(History& history);

    /// Clears the hover, because the mouse has left the viewport or is moving the editor camera.
    void leave() { m_mouse.hover.reset(); }

    [[nodiscard]] bool busy() const { return m_held != nullptr; }

    /// Draws the gizmo, the selection box, and the highlight under the mouse.
    void draw(Overlay& overlay, const ToolContext& context) const;

    /// Text for the status line, which says what the left button would do at the mouse's position.
    [[nodiscard]] std::string hint(const ToolContext& context) const;

private:
    MouseState m_mouse;
    std::unique_ptr<ViewportTool> m_held; ///< The tool that took the press, until the release.
};

/// Inserts a point into a rail at a place on the rail's existing curve.
[[nodiscard]] Edit insertOnCurve(Project project, const CurvePoint& spot);

} // namespace railwright
