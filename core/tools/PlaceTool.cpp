#include "core/document/Edits.h"
#include "core/tools/HitTesting.h"
#include "core/tools/ViewportTool.h"

#include <fmt/format.h>

namespace railwright {

namespace {

class PlaceTool : public ViewportTool {
public:
    void press(History& history, const ToolContext& context, const Pointer& pointer) override {
        m_atPress = context;
        drag(history, pointer);
    }

    void drag(History& history, const Pointer& pointer) override {
        if (!m_atPress)
            return;
        if (const std::optional<Vec3> place = placeFor(*m_atPress, pointer))
            history.propose(
                continueRail(m_atPress->project(), m_atPress->selection, std::array{Point{roundedForFile(*place)}}));
    }

    void release(History& history, const ToolContext& /*context*/, const MouseState& /*mouse*/) override {
        history.commit();
    }

    /// Ignores the second click of a double-click, because the first click has already placed a point.
    bool doubleClick(History& /*history*/, const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return true;
    }

    void draw(Overlay& overlay, const ToolContext& context, const MouseState& mouse) const override {
        const ToolContext& before = m_atPress ? *m_atPress : context;
        const std::optional<Vec3> place = mouse.hover ? placeFor(before, *mouse.hover) : std::nullopt;
        const std::optional<Pixel> pixel = place ? context.view.project(*place) : std::nullopt;
        if (!mouse.hover || !place || !pixel)
            return;
        overlay.labels.push_back({*pixel + Pixel{14, 18}, describeLanding(before, *place), colours::hover});
        if (!mouse.pressed) {
            overlay.figures.push_back({{mouse.hover->at, *pixel}, colours::hover.faded(0.7), 1.2});
            overlay.figures.push_back({circle(*pixel, 5), colours::hover, 1.5, colours::hover.faded(0.4)});
        }
    }

    [[nodiscard]] std::string hint(const ToolContext& context, const MouseState& mouse) const override {
        if (mouse.dragging)
            return "Ctrl: snap   ·   Esc: cancel";
        if (mouse.hover && !placeFor(context, *mouse.hover))
            return "Aim at the level or the ground to place a point";
        const Shared<Rail> rail = currentRail(context.project(), context.selection);
        return fmt::format("Click: {}   ·   Ctrl: snap   ·   Esc: done",
                           rail ? "add a point to " + rail->name : "start a rail");
    }

private:
    std::optional<ToolContext> m_atPress; ///< The project and the view as they were before the new point was added.
};

} // namespace

std::unique_ptr<ViewportTool> makePlaceTool() {
    return std::make_unique<PlaceTool>();
}

} // namespace railwright
