#include "core/tools/HitTesting.h"
#include "core/tools/ViewportTool.h"

namespace railwright {

namespace {

class FlyThroughTool : public ViewportTool {
public:
    void press(History& history, const ToolContext& context, const Pointer& pointer) override {
        m_atPress = context;
        drag(history, pointer);
    }

    void drag(History& /*history*/, const Pointer& pointer) override {
        m_picked = m_atPress ? placeFor(*m_atPress, pointer) : std::nullopt;
    }

    void release(History& history, const ToolContext& /*context*/, const MouseState& mouse) override {
        if (mouse.hover)
            drag(history, *mouse.hover);
    }

    /// Ignores the second click of a double-click, which would pick the same place again.
    bool doubleClick(History& /*history*/, const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return true;
    }

    [[nodiscard]] std::optional<Vec3> picked() const override { return m_picked; }

    void draw(Overlay& overlay, const ToolContext& context, const MouseState& mouse) const override {
        const auto mark = [&](std::optional<Vec3> place, const std::string& words, Colour colour) {
            if (const std::optional<Pixel> pixel = place ? context.view.project(*place) : std::nullopt;
                place && pixel) {
                overlay.figures.push_back({circle(*pixel, 6), colour, 2, colour.faded(0.4)});
                overlay.labels.push_back(
                    {*pixel + Pixel{12, -6}, words + ": " + describeLanding(context, *place), colour});
            }
        };
        for (const Vec3 place : context.settings.picked)
            mark(place, "From", colours::proposal);
        if (mouse.hover)
            mark(placeFor(context, *mouse.hover), context.settings.picked.empty() ? "From" : "To", colours::hover);
    }

    [[nodiscard]] std::string hint(const ToolContext& context, const MouseState& /*mouse*/) const override {
        return std::string("Click a floor: where the fly-through ") +
               (context.settings.picked.empty() ? "starts" : "ends") + "   ·   Esc: cancel";
    }

private:
    std::optional<ToolContext> m_atPress;
    std::optional<Vec3> m_picked;
};

} // namespace

std::unique_ptr<ViewportTool> makeFlyThroughTool() {
    return std::make_unique<FlyThroughTool>();
}

} // namespace railwright
