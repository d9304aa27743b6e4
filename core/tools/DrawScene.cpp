#include "core/tools/Drawing.h"

namespace railwright {

namespace {

constexpr std::size_t mostNumberedPoints = 60;

void drawOutline(DrawList& list, const Solid& solid) {
    const Bounds& box = solid.model->mesh().bounds;
    for (unsigned corner = 0; corner < 8; ++corner)
        for (const unsigned axis : {1U, 2U, 4U})
            if ((corner & axis) == 0)
                list.line(solid.placement.toWorld(box.corner(corner)),
                          solid.placement.toWorld(box.corner(corner | axis)), ink::selected, 1.6F);
}

void drawPick(DrawList& list, const View& view, const Pick& pick) {
    const Vec3 end = pick.hit ? pick.hit->position : pick.steps.farPoint;
    list.line(pick.steps.ray.origin, end, ink::pick, 2);
    list.dot(pick.steps.ray.origin, ink::pick, 6);
    if (pick.hit) {
        list.line(end, end + pick.hit->normal * (36 * view.metresPerPixel(end)), ink::handle, 2);
        list.handle(end, ink::pick, 9);
    }
}

} // namespace

DrawList drawScene(const Situation& situation, const Pick* pick) {
    DrawList list;
    for (const Solid& solid : situation.stage.solids)
        if (situation.selection.contains(solid.owner))
            drawOutline(list, solid);
    for (const auto& rail : situation.program->rails)
        if (!rail->source->hidden)
            drawRail(list, situation, *rail);
    for (const auto& camera : situation.program->cameras)
        if (!camera->source->hidden)
            drawCamera(list, situation, *camera);
    if (pick != nullptr)
        drawPick(list, situation.view, *pick);
    return list;
}

std::vector<Line> sectionOf(const Stage& stage, double height) {
    std::vector<Line> lines;
    for (const Solid& solid : stage.solids) {
        const Mesh& mesh = solid.model->mesh();
        const Vec3 up = inverse(solid.placement.rotation) * worldUp;
        const double level = dot(solid.placement.toLocal(worldUp * height), up);
        for (std::size_t triangle = 0; triangle < mesh.triangles.size() && !isSubject(solid); ++triangle) {
            const std::array<Vec3, 3> corners = mesh.cornersOf(triangle);
            const auto under = [&](Vec3 corner) { return dot(corner, up) < level; };
            if (under(corners[0]) == under(corners[1]) && under(corners[1]) == under(corners[2]))
                continue;
            std::vector<Vec3> crossings;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const double from = dot(corners.at(corner), up) - level;
                const double to = dot(corners.at((corner + 1) % 3), up) - level;
                if (under(corners.at(corner)) != under(corners.at((corner + 1) % 3)))
                    crossings.push_back(solid.placement.toWorld(
                        lerp(corners.at(corner), corners.at((corner + 1) % 3), from / (from - to))));
            }
            if (crossings[0] != crossings[1])
                lines.push_back({crossings[0], crossings[1], ink::outline, 2.5F});
        }
    }
    return lines;
}

void labelScene(Overlay& overlay, const Situation& situation) {
    const auto label = [&](Vec3 at, Pixel offset, const std::string& text, Colour colour) {
        if (const std::optional<Pixel> pixel = situation.view.project(at))
            overlay.labels.push_back({*pixel + offset, text, colour});
    };
    for (const auto& camera : situation.program->cameras)
        if (const Shared<LazyTake> take = situation.takeShowing(*camera); take && !camera->source->hidden)
            label(take->glimpse(situation.time).frame.position, {10, 14}, camera->source->name,
                  situation.watching(*camera) ? ink::activeCamera : ink::camera);
    for (const auto& subject : situation.program->subjects)
        if (!subject->source->hidden)
            label(subject->poseAt(situation.time).position + worldUp * subject->source->height, {6, -10},
                  subject->source->name, ink::handle);
    const Shared<Rail> rail = currentRail(situation.project(), situation.selection);
    if (rail && !rail->hidden && rail->points.size() <= mostNumberedPoints)
        for (std::size_t index = 0; index < rail->points.size(); ++index)
            label(rail->points[index].position, {-20, -12}, std::to_string(index + 1), ink::currentRail);
}

} // namespace railwright
