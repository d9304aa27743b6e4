#include "core/tools/ViewportTool.h"
#include "core/tools/edits/TargetEdits.h"

#include <fmt/format.h>

namespace railwright {

namespace {

class TargetTool : public ViewportTool {
public:
    void press(History& /*history*/, const ToolContext& /*context*/, const Pointer& /*pointer*/) override {}
    void drag(History& /*history*/, const Pointer& /*pointer*/) override {}

    void release(History& history, const ToolContext& context, const MouseState& mouse) override {
        if (const std::optional<SurfacePoint> spot = mouse.hover ? context.surfaceAt(mouse.hover->at) : std::nullopt)
            history.apply(
                pickTarget(*context.program, context.active, context.time,
                           {spot->position, spot->owner.value_or(Ref()), context.settings.tool == Tool::Focus}));
    }

    bool doubleClick(History& /*history*/, const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return true;
    }

    void draw(Overlay& overlay, const ToolContext& context, const MouseState& mouse) const override {
        const std::optional<SurfacePoint> spot = mouse.hover ? context.surfaceAt(mouse.hover->at) : std::nullopt;
        if (!mouse.hover || !spot)
            return;
        const bool isSomeone = spot->owner && spot->owner->kind == Kind::Subject;
        overlay.figures.push_back({circle(mouse.hover->at, 7), colours::activeCamera, 2});
        overlay.labels.push_back({mouse.hover->at + Pixel{14, 18},
                                  (context.settings.tool == Tool::Focus ? "Focus on " : "Aim at ") +
                                      (isSomeone ? displayName(context.project(), *spot->owner) : "this point"),
                                  colours::activeCamera});
    }

    [[nodiscard]] std::string hint(const ToolContext& context, const MouseState& /*mouse*/) const override {
        return fmt::format("Click: {} that by the playhead   ·   Esc: cancel",
                           context.settings.tool == Tool::Focus ? "focus on" : "turn to");
    }
};

} // namespace

std::unique_ptr<ViewportTool> makeTargetTool() {
    return std::make_unique<TargetTool>();
}

} // namespace railwright
