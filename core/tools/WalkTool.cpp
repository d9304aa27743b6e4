#include "core/tools/ViewportTool.h"
#include "core/tools/edits/ActingEdits.h"

#include <fmt/format.h>

namespace railwright {

namespace {

/// Whether a surface belongs to someone whom an actor could face.
bool isSomeoneElse(const SurfacePoint& spot, const BuiltSubject& actor) {
    return spot.owner && spot.owner->kind == Kind::Subject && spot.owner->id != actor.source->id;
}

class WalkTool : public ViewportTool {
public:
    void press(History& /*history*/, const ToolContext& /*context*/, const Pointer& /*pointer*/) override {}
    void drag(History& /*history*/, const Pointer& /*pointer*/) override {}

    void release(History& history, const ToolContext& context, const MouseState& mouse) override {
        const Shared<BuiltSubject> actor = selectedActor(*context.program, context.selection);
        const std::optional<SurfacePoint> spot = mouse.hover ? context.surfaceAt(mouse.hover->at) : std::nullopt;
        if (!actor || !mouse.hover || !spot)
            return;
        if (isSomeoneElse(*spot, *actor)) {
            history.apply(
                turnToFace(*context.program, actor->source->id, spot->owner.value_or(Ref()).id, context.time));
            return;
        }
        // A click on a wall means the floor in front of it.
        const Vec3 before = spot->position + spot->normal * 0.01;
        history.apply(walkTo(*context.program, actor->source->id, context.time,
                             context.floorPointBelow(before).value_or(spot->position), mouse.hover->shift));
    }

    bool doubleClick(History& /*history*/, const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return true;
    }

    void draw(Overlay& overlay, const ToolContext& context, const MouseState& mouse) const override {
        const Shared<BuiltSubject> actor = selectedActor(*context.program, context.selection);
        const std::optional<SurfacePoint> spot = mouse.hover ? context.surfaceAt(mouse.hover->at) : std::nullopt;
        if (!actor || !mouse.hover || !spot)
            return;
        const std::string going = mouse.hover->shift ? "Run here" : "Walk here";
        overlay.figures.push_back({circle(mouse.hover->at, 7), actor->colour, 2});
        overlay.labels.push_back({mouse.hover->at + Pixel{14, 18},
                                  isSomeoneElse(*spot, *actor)
                                      ? "Face " + displayName(context.project(), spot->owner.value_or(Ref()))
                                      : going,
                                  actor->colour});
    }

    [[nodiscard]] std::string hint(const ToolContext& context, const MouseState& /*mouse*/) const override {
        const Shared<BuiltSubject> actor = selectedActor(*context.program, context.selection);
        return actor ? fmt::format("Click the floor: {} walks there from the playhead   ·   Shift: runs   ·   Click "
                                   "someone: faces them   ·   Esc: cancel",
                                   actor->source->name)
                     : "Select who should walk   ·   Esc: cancel";
    }
};

} // namespace

std::unique_ptr<ViewportTool> makeWalkTool() {
    return std::make_unique<WalkTool>();
}

} // namespace railwright
