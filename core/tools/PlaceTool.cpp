#include "core/document/Edits.h"
#include "core/tools/HitTesting.h"
#include "core/tools/ViewportTool.h"
#include "core/tools/edits/ActingEdits.h"

#include <fmt/format.h>

namespace railwright {

namespace {

/// The selected subject, for whom a new rail is a path to walk.
Shared<BuiltSubject> walkerFor(const ToolContext& context) {
    return selectedActor(*context.program, context.selection);
}

/// The context in which points land. Those of a rail that only a character walks belong on the floor.
ToolContext forPlacing(ToolContext context) {
    const Shared<Rail> rail = currentRail(context.project(), context.selection);
    const auto walksIt = [&](const Shared<Subject>& subject) {
        return std::ranges::count(subject->railNames(), rail->name) > 0;
    };
    if (walkerFor(context) || (rail && std::ranges::any_of(context.project().subjects, walksIt) &&
                               std::ranges::count(context.project().cameras, rail->name, &Camera::rail) == 0))
        context.settings.height = 0;
    return context;
}

class PlaceTool : public ViewportTool {
public:
    void press(History& history, const ToolContext& context, const Pointer& pointer) override {
        m_atPress = forPlacing(context);
        drag(history, pointer);
    }

    void drag(History& history, const Pointer& pointer) override {
        if (!m_atPress)
            return;
        const std::optional<Vec3> place = placeFor(*m_atPress, pointer);
        if (!place)
            return;
        const Point point{roundedForFile(*place)};
        const Shared<BuiltSubject> walker = walkerFor(*m_atPress);
        history.propose(walker ? startPath(*m_atPress->program, *walker, m_atPress->time, point.position)
                               : continueRail(m_atPress->project(), m_atPress->selection, std::array{point}));
    }

    void release(History& history, const ToolContext& /*context*/, const MouseState& /*mouse*/) override {
        history.commit();
    }

    /// Ignores the second click of a double-click, because the first click has already placed a point.
    bool doubleClick(History& /*history*/, const ToolContext& /*context*/, const Pointer& /*pointer*/) override {
        return true;
    }

    void draw(Overlay& overlay, const ToolContext& context, const MouseState& mouse) const override {
        const ToolContext before = m_atPress ? *m_atPress : forPlacing(context);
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
        if (const Shared<BuiltSubject> walker = walkerFor(context))
            return fmt::format("Click: start a path for {}   ·   N: a camera's rail instead   ·   Esc: done",
                               walker->source->name);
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
