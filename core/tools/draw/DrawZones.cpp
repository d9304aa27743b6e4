#include "core/tools/HitTesting.h"
#include "core/tools/draw/Drawing.h"
#include <fmt/format.h>

namespace railwright {

namespace {

void drawZone(DrawList& list, const ToolContext& context, Ref ref, bool chooses) {
    const Zone& zone = *zoneAt(context.project(), ref);
    const Colour colour = colourOfCamera(context.project(), zone.camera);
    const bool shaped = isBeingShaped(context.selection, ref);
    const float width = shaped || chooses ? 2.6F : 1.5F;
    const std::vector<Vec3> corners = zone.corners();
    const Vec3 rise = worldUp * zone.size.y;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3 corner = corners[index];
        const Vec3 next = corners[(index + 1) % corners.size()];
        list.line(corner, next, colour, width);
        list.line(corner + rise, next + rise, colour.faded(0.6), width / 1.5F);
        list.line(corner, corner + rise, colour.faded(0.6), width / 1.5F);
    }
    for (std::size_t index = 0; shaped && index < corners.size(); ++index)
        list.handle(corners[index],
                    context.selection.contains(cornerOf(ref, index)) ? colours::selected : colours::handle, 8);
    list.handle(zone.position, context.selection.contains(ref) ? colours::selected : colour, 9);
}

} // namespace

void drawZones(DrawList& list, const ToolContext& context) {
    for (const auto& director : context.program->directors) {
        const bool plays = director->take && director->source->id == context.active;
        const std::size_t count = director->source->hidden ? 0 : director->source->zones.size();
        const std::size_t choosing =
            plays ? director->take->preview(context.time).notes.director.zone.value_or(count) : count;
        for (std::size_t index = 0; index < count; ++index)
            drawZone(list, context, {Kind::Zone, director->source->id, index}, choosing == index);
        for (std::size_t index = 0; index < director->source->starts.size() && !director->source->hidden; ++index) {
            const Vec3 feet = director->source->starts[index].position;
            const Colour colour = context.selection.contains({Kind::Start, director->source->id, index})
                                      ? colours::selected
                                      : colours::handle;
            list.line(feet, feet + worldUp * (director->subject ? director->subject->source->height : 1), colour, 2);
            list.handle(feet, colour, 9);
        }
    }
}

void labelLiveCamera(Overlay& overlay, const Project& project, Id take, const DirectorNotes& notes) {
    const Shared<Director> director = find(project.directors, take);
    if (!director)
        return;
    const std::string camera = takeName(project, notes.live);
    std::string why = "outside every zone";
    if (notes.zone) {
        const Zone& zone = director->zones.at(*notes.zone);
        why = "in " + zone.name + (zone.priority != 0 ? fmt::format(", priority {:g}", zone.priority) : "") +
              (zone.state.empty() ? "" : ", state " + zone.state);
    }
    const std::string from = notes.outgoing != 0 ? takeName(project, notes.outgoing) + " → " : "";
    overlay.labels.push_back(
        {{12, 16}, fmt::format("{}{}  ·  {}", from, camera, why), colourOfCamera(project, camera)});
}

} // namespace railwright
