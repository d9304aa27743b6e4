#include "core/tools/Interaction.h"
#include "core/document/Edits.h"

namespace railwright {

namespace {

std::unique_ptr<ViewportTool> currentTool(const ToolContext& context) {
    if (context.settings.tool == Tool::Zone)
        return makeZoneTool();
    if (picksTarget(context.settings.tool))
        return makeTargetTool();
    if (context.settings.tool == Tool::Walk)
        return makeWalkTool();
    if (context.settings.tool == Tool::FlyThrough)
        return makeFlyThroughTool();
    return context.settings.tool == Tool::Place ? makePlaceTool() : makeSelectTool();
}

} // namespace

Edit insertOnCurve(Project project, const CurvePoint& spot) {
    Edit edit =
        insertPoints(std::move(project), spot.rail, spot.index, std::array{Point{roundedForFile(spot.position)}});
    edit.name = "Insert point";
    return edit;
}

void Interaction::press(History& history, const ToolContext& context, const Pointer& pointer) {
    cancel(history);
    m_mouse = {pointer, pointer};
    m_held = currentTool(context);
    m_held->press(history, context, pointer);
}

void Interaction::move(History& history, const Pointer& pointer) {
    constexpr double pixelsToDrag = 4;
    m_mouse.hover = pointer;
    m_mouse.dragging =
        m_mouse.pressed && (m_mouse.dragging || length(pointer.at - m_mouse.pressed->at) >= pixelsToDrag);
    if (m_mouse.dragging)
        m_held->drag(history, pointer);
}

std::optional<Vec3> Interaction::release(History& history, const ToolContext& context, const Pointer& pointer) {
    if (m_held)
        m_held->release(history, context, {pointer, m_mouse.pressed, m_mouse.dragging});
    const std::optional<Vec3> picked = m_held ? m_held->picked() : std::nullopt;
    cancel(history);
    return picked;
}

void Interaction::doubleClick(History& history, const ToolContext& context, const Pointer& pointer) {
    if (!currentTool(context)->doubleClick(history, context, pointer))
        press(history, context, pointer);
}

void Interaction::cancel(History& history) {
    if (m_held)
        history.abandon();
    m_held.reset();
    m_mouse = {m_mouse.hover};
}

void Interaction::draw(Overlay& overlay, const ToolContext& context) const {
    if (m_held)
        m_held->draw(overlay, context, m_mouse);
    else
        currentTool(context)->draw(overlay, context, m_mouse);
}

std::string Interaction::hint(const ToolContext& context) const {
    return m_held ? m_held->hint(context, m_mouse) : currentTool(context)->hint(context, m_mouse);
}

} // namespace railwright
