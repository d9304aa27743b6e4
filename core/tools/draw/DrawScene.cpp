#include "core/tools/LevelObjects.h"
#include "core/tools/draw/Drawing.h"

#include <map>
#include <set>

namespace railwright {

namespace {

constexpr std::size_t mostNumberedPoints = 60;

void drawOutline(DrawList& list, const Bounds& box, const Placement& placement) {
    list.box([&](unsigned corner) { return placement.toWorld(box.corner(corner)); }, colours::selected, 1.6F);
}

/// Draws each mark that a subject jumps to, as a ring with a line for the way that it faces.
void drawMarks(DrawList& list, const ToolContext& context, const BuiltSubject& subject) {
    const Subject& source = *subject.source;
    for (std::size_t index = 0; index < source.moves.size() && source.run.empty(); ++index) {
        const SubjectMove& move = source.moves[index];
        if (!move.isOnMark())
            continue;
        const Colour colour =
            context.selection.contains({Kind::Move, source.id, index}) ? colours::selected : subject.colour;
        const auto rim = [&](double yaw) { return move.position + heading(yaw) * (source.height / 6); };
        for (int angle = 0; angle < 360; angle += 20)
            list.line(rim(angle), rim(angle + 20), colour, 1.6F);
        list.line(move.position, lerp(move.position, rim(move.yaw), 1.8), colour, 2);
        list.handle(move.position, colour, 8);
    }
}

void drawPick(DrawList& list, const View& view, const Pick& pick) {
    const Vec3 end = pick.hit ? pick.hit->position : pick.steps.farPoint;
    list.line(pick.steps.ray.origin, end, colours::pick, 2);
    list.dot(pick.steps.ray.origin, colours::pick, 6);
    if (pick.hit) {
        list.line(end, end + pick.hit->normal * (36 * view.metresPerPixel(end)), colours::handle, 2);
        list.handle(end, colours::pick, 9);
    }
}

struct InvisibleObject {
    const PlacedModel* placed = nullptr;
    std::vector<std::size_t> triangles;
};

std::vector<InvisibleObject> invisibleObjectsOf(const SceneSnapshot& scene) {
    std::vector<InvisibleObject> objects;
    for (const PlacedModel& placed : scene.models()) {
        const Mesh& mesh = placed.model->mesh();
        std::map<std::size_t, std::vector<std::size_t>> trianglesOf;
        for (std::size_t triangle = 0; placed.roles && triangle < mesh.triangles.size(); ++triangle)
            if (placed.roleOf(mesh.objectOf(triangle)) == Role::Invisible)
                trianglesOf[mesh.objectOf(triangle)].push_back(triangle);
        for (auto& [object, triangles] : trianglesOf)
            objects.push_back({&placed, std::move(triangles)});
    }
    return objects;
}

} // namespace

DrawList drawScene(const ToolContext& context, const Pick* pick) {
    DrawList list;
    for (const PlacedModel& placed : context.scene.models())
        if (context.selection.contains(placed.owner))
            drawOutline(list, placed.localBounds(), placed.placement);
    for (const Ref ref : context.selection)
        if (const std::optional<LevelObject> found = findLevelObject(*context.program, ref))
            drawOutline(list, found->object->bounds, found->level->placement);
    drawZones(list, context);
    drawPlaces(list, context);
    for (const auto& rail : context.program->rails)
        if (context.shows(*rail->source))
            drawRail(list, context, *rail);
    for (const auto& camera : context.program->cameras)
        if (context.shows(*camera->source))
            drawCamera(list, context, *camera);
    for (const auto& subject : context.program->subjects)
        if (!subject->source->hidden)
            drawMarks(list, context, *subject);
    if (pick != nullptr)
        drawPick(list, context.view, *pick);
    return list;
}

std::vector<Line> sectionOf(const SceneSnapshot& scene, double height) {
    std::vector<Line> lines;
    for (const PlacedModel& placed : scene.models()) {
        const Mesh& mesh = placed.model->mesh();
        const Vec3 up = inverse(placed.placement.rotation) * worldUp;
        const double level = dot(placed.placement.toLocal(worldUp * height), up);
        for (std::size_t triangle = 0; triangle < mesh.triangles.size() && !isSubject(placed); ++triangle) {
            const std::array<Vec3, 3> corners = mesh.cornersOf(triangle, placed.joints());
            const auto under = [&](Vec3 corner) { return dot(corner, up) < level; };
            if ((under(corners[0]) == under(corners[1]) && under(corners[1]) == under(corners[2])) ||
                !placed.filterFor(Surfaces::Seen).accepts(mesh, triangle))
                continue;
            std::vector<Vec3> crossings;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const double from = dot(corners.at(corner), up) - level;
                const double to = dot(corners.at((corner + 1) % 3), up) - level;
                if (under(corners.at(corner)) != under(corners.at((corner + 1) % 3)))
                    crossings.push_back(placed.placement.toWorld(
                        lerp(corners.at(corner), corners.at((corner + 1) % 3), from / (from - to))));
            }
            if (crossings[0] != crossings[1])
                lines.push_back({crossings[0], crossings[1], colours::outline, 2.5F});
        }
    }
    return lines;
}

std::vector<Line> wireframesOf(const SceneSnapshot& scene) {
    std::size_t trianglesLeft = 20'000;
    std::vector<InvisibleObject> objects = invisibleObjectsOf(scene);
    // The simplest go first, and leave what they do not need of their share to the rest.
    std::ranges::stable_sort(objects, {}, [](const InvisibleObject& object) { return object.triangles.size(); });
    std::vector<Line> lines;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const auto& [placed, triangles] = objects[index];
        const std::size_t count = std::min(triangles.size(), trianglesLeft / (objects.size() - index));
        trianglesLeft -= count;
        const Mesh& mesh = placed->model->mesh();
        std::set<std::pair<std::array<float, 3>, std::array<float, 3>>> drawn;
        for (std::size_t step = 0; step < count; ++step) {
            const std::size_t triangle = triangles[step * triangles.size() / count];
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const std::uint32_t from = mesh.triangles[triangle].at(corner);
                const std::uint32_t to = mesh.triangles[triangle].at((corner + 1) % 3);
                if (drawn.insert(std::minmax(mesh.vertices[from].position, mesh.vertices[to].position)).second)
                    lines.push_back({placed->triangleAt(triangle).at(corner),
                                     placed->triangleAt(triangle).at((corner + 1) % 3), colours::wireframe, 1.2F});
            }
        }
    }
    return lines;
}

void labelScene(Overlay& overlay, const ToolContext& context) {
    const auto label = [&](Vec3 at, Pixel offset, const std::string& text, Colour colour) {
        if (const std::optional<Pixel> pixel = context.view.project(at))
            overlay.labels.push_back({*pixel + offset, text, colour});
    };
    for (const auto& camera : context.program->cameras)
        if (const std::optional<runtime::Frame> frame =
                context.shows(*camera->source) ? context.frameOf(*camera) : std::nullopt)
            label(frame->position, {10, 14}, camera->source->name,
                  context.watching(*camera) ? colours::activeCamera : colours::camera);
    for (const auto& subject : context.program->subjects)
        if (!subject->source->hidden)
            label(subject->poseAt(context.time).position + worldUp * subject->source->height, {6, -10},
                  subject->source->name, colours::handle);
    for (const auto& director : context.project().directors)
        for (const Zone& zone : director->hidden ? std::span<const Zone>() : director->zones)
            label(zone.position, {10, -8}, zone.name, colourOfCamera(context.project(), zone.camera));
    labelPlaces(overlay, context);
    const Shared<Rail> rail = currentRail(context.project(), context.selection);
    if (rail && !rail->hidden && rail->points.size() <= mostNumberedPoints)
        for (std::size_t index = 0; index < rail->points.size(); ++index)
            label(rail->points[index].position, {-20, -12}, std::to_string(index + 1), colours::currentRail);
}

} // namespace railwright
