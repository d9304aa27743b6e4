#include "core/tools/HitTesting.h"
#include "core/tools/draw/Drawing.h"
#include <fmt/format.h>
#include <numeric>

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
    }
}

std::vector<Line> mapOf(const Project& project, const Survey& survey, std::optional<double> cutaway) {
    const WalkableArea& floor = survey.floor;
    const std::vector<Colour> colours = mapColours(project, survey);
    std::vector<CellIndex> order(floor.cells.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](CellIndex cell) { return floor.cells[cell].x; });
    // Each strip is a run of cells along x that are level and have one colour.
    std::vector<bool> covered(order.size());
    std::vector<Line> strips;
    for (const CellIndex first : order) {
        const FloorCell& cell = floor.cells[first];
        if (covered[first] || cell.position.y > cutaway.value_or(infinity))
            continue;
        int length = 0;
        for (std::optional<CellIndex> next = first; next && !covered[*next] && colours[*next] == colours[first] &&
                                                    std::abs(floor.cells[*next].position.y - cell.position.y) < 0.02;
             next = floor.neighbour(*next, 1, 0)) {
            covered[*next] = true;
            ++length;
        }
        const Vec3 from{cell.x * floor.spacing, cell.position.y + 0.03, (cell.z + 0.5) * floor.spacing};
        strips.push_back(
            {from, from + Vec3{length * floor.spacing, 0, 0}, colours[first], static_cast<float>(-floor.spacing)});
    }
    return strips;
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
