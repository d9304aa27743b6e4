#pragma once

#include "core/document/History.h"
#include "core/tools/ToolContext.h"
#include "core/tools/draw/DrawList.h"

namespace railwright {

/// Where the mouse is in the viewport, and what its left button is doing.
struct MouseState {
    std::optional<Pointer> hover;   ///< Empty while the mouse is outside the viewport, or is navigating it.
    std::optional<Pointer> pressed; ///< Where the button went down, for as long as it is held.
    bool dragging = false;          ///< Whether the mouse has moved far enough since the press not to be a click.
};

/// What the left button does for one tool. `Interaction` makes a new object for each press, and drops the object at the
/// release. A tool proposes edits during a drag, and any edit that the tool does not commit is abandoned.
class ViewportTool {
public:
    virtual ~ViewportTool() = default;

    virtual void press(History& history, const ToolContext& context, const Pointer& pointer) = 0;
    virtual void drag(History& history, const Pointer& pointer) = 0;
    /// `mouse` has both the place of the press and, as `hover`, the place of the release.
    virtual void release(History& history, const ToolContext& context, const MouseState& mouse) = 0;
    /// Returns false if the second click should count as an ordinary press.
    [[nodiscard]] virtual bool doubleClick(History& history, const ToolContext& context, const Pointer& pointer) = 0;

    /// The place that the press has picked, for a tool that picks places and makes no edit itself.
    [[nodiscard]] virtual std::optional<Vec3> picked() const { return std::nullopt; }

    virtual void draw(Overlay& overlay, const ToolContext& context, const MouseState& mouse) const = 0;
    /// Words for the status line, which say what the left button would do.
    [[nodiscard]] virtual std::string hint(const ToolContext& context, const MouseState& mouse) const = 0;
};

/// Makes the tool that adds a point to a rail with each click.
[[nodiscard]] std::unique_ptr<ViewportTool> makePlaceTool();
/// Makes the tool that draws a zone with each drag over a floor.
[[nodiscard]] std::unique_ptr<ViewportTool> makeZoneTool();
/// Makes the tool that picks the two ends of a fly-through.
[[nodiscard]] std::unique_ptr<ViewportTool> makeFlyThroughTool();
/// Makes the tool that aims or focuses the camera on screen at whatever is clicked.
[[nodiscard]] std::unique_ptr<ViewportTool> makeTargetTool();
/// Makes the tool that sends the selected subject to the place that is clicked, or turns it to whoever is.
[[nodiscard]] std::unique_ptr<ViewportTool> makeWalkTool();
/// Makes the tool that selects by click and by box, and moves, rotates or scales the selection with the gizmo.
[[nodiscard]] std::unique_ptr<ViewportTool> makeSelectTool();

} // namespace railwright
