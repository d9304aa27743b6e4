#include "core/tools/draw/Drawing.h"

namespace railwright {

namespace {

constexpr Colour colourOfPlace = Colour::of(0x7fe0c3);

void drawMark(DrawList& list, const ToolContext& context, const runtime::Mark& mark, Colour colour) {
    const double size = std::max(22 * context.view.metresPerPixel(mark.position), 0.35);
    const auto corner = [&](double yaw, double share) {
        return mark.position + heading(mark.yaw + yaw) * (share * size) + worldUp * 0.04;
    };
    list.line(corner(0, 1.5), corner(130, 1), colour, 2.2F);
    list.line(corner(130, 1), corner(-130, 1), colour, 2.2F);
    list.line(corner(-130, 1), corner(0, 1.5), colour, 2.2F);
    list.handle(mark.position, colour, 9);
}

} // namespace

void drawPlaces(DrawList& list, const ToolContext& context) {
    for (Ref ref{Kind::Place, context.active}; const Place* place = placeAt(context.project(), ref); ++ref.index)
        drawMark(list, context, {place->position, place->yaw},
                 context.selection.contains(ref) ? colours::selected : colourOfPlace);
    if (const std::optional<runtime::Mark> anchor = context.shownAnchor())
        drawMark(list, context, *anchor, colours::selected);
}

void labelPlaces(Overlay& overlay, const ToolContext& context) {
    const auto label = [&](Vec3 at, const std::string& text) {
        if (const std::optional<Pixel> pixel = context.view.project(at))
            overlay.labels.push_back({*pixel + Pixel{12, 16}, text, colourOfPlace});
    };
    for (Ref ref{Kind::Place, context.active}; const Place* place = placeAt(context.project(), ref); ++ref.index)
        label(place->position, displayName(context.project(), ref));
    if (const std::optional<runtime::Mark> anchor = context.shownAnchor())
        label(anchor->position, "Anchor");
}

} // namespace railwright
