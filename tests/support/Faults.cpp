#include "tests/support/Faults.h"

#include "core/document/Edits.h"
#include "tests/support/Mazes.h"
#include "tests/support/Support.h"

namespace railwright::test {

namespace {

/// The paths of one scene, which run along -Z from the origin unless they bend.
struct Layout {
    std::vector<Vec3> rail;
    std::vector<Vec3> walk; ///< An unobstructed path for the subject.
};

Layout amongPillars(Project& project, SeededRandom& random, bool middle) {
    const double length = random.between(16, 40);
    Layout layout{{{}, {middle ? 0 : random.between(-3, 3), 0, -length * random.between(0.3, 0.7)}, {0, 0, -length}}};
    const runtime::Rail rail = buildRail(share(railThrough(layout.rail))).tables;
    const auto count = static_cast<int>(random.between(1, 4));
    for (int pillar = 1; pillar <= count; ++pillar) {
        const Vec3 size{random.between(0.2, 2), 8, random.between(0.2, 2)};
        const Vec3 off = middle ? Vec3() : Vec3{random.between(-0.4, 0.4) * size.x, 0, 0};
        addBox(project, positionAt(rail, placeAtDistance(rail, rail.length * pillar / (count + 1))) + off + worldUp * 4,
               size, middle ? 0 : random.between(0, 90));
    }
    layout.walk = {{7, 0, -3}, {7, 0, -3 - length}};
    return layout;
}

/// A corridor that turns right, with a rail that cuts the inner corner.
Layout roundACorner(Project& project, SeededRandom& random, bool middle) {
    const double width = random.between(1.5, 4);
    const double leg = random.between(10, 16);
    const double cut = width / 2 + random.between(0.1, 1);
    addBox(project, {width / 2 + 15, 2, -leg + width / 2 + 15}, {30, 4, 30});
    addBox(project, {-width / 2 - 0.1, 2, -leg}, {0.2, 4, 60});
    addBox(project, {0, 2, -leg - width / 2 - 0.1}, {60, 4, 0.2});
    addBox(project, {0, 3.5, 0}, {80, 1, 80});
    return {{{},
             {0, 0, -leg / 2},
             {cut, 0, -leg + cut * (middle ? 1 : random.between(1, 1.3))},
             {leg / 2 + 1, 0, -leg},
             {leg, 0, -leg}},
            {{0, 0, -2}, {0, 0, -leg + 1}, {1, 0, -leg}, {leg + 2, 0, -leg}}};
}

/// A wall across the whole scene, with a rail that meets the wall beside its doorway.
Layout pastADoorway(Project& project, SeededRandom& random, bool middle) {
    const double length = random.between(16, 30);
    const double door = random.between(0.7, 1.8);
    const double gap = door / 2 + random.between(0, 2.5);
    const double aside = random.between(0, 1) < 0.5 ? -gap : gap;
    const double thick = random.between(0.01, 0.6);
    const double z = -length * (middle ? 0.5 : random.between(0.35, 0.65));
    for (const double side : {-1.0, 1.0})
        addBox(project, {aside + side * (door / 2 + 20), 15, z}, {40, 30, thick});
    addBox(project, {aside, 16.1, z}, {door, 28, thick});
    return {{{}, {0, 0, -length / 2}, {0, 0, -length}}, {{aside, 0, -3}, {aside, 0, -3 - length}}};
}

Layout throughAThinWall(Project& project, SeededRandom& random, bool middle) {
    const double length = random.between(18, 40);
    const double width = random.between(1, 6);
    const double height = random.between(2.2, 8);
    const double yaw = middle ? 0 : random.between(-50, 50);
    addBox(project,
           {middle ? 0 : random.between(-0.45, 0.45) * width, height / 2, -length * random.between(0.35, 0.65)},
           {width, height, 0.01}, yaw);
    return {{{}, {0, 0, -length}}, {{8, 0, -3}, {8, 0, -3 - length}}};
}

Project withCamera(Project project, Rail rail, double speed) {
    rail.duration = buildRail(share(rail)).tables.length / speed;
    append(project, cameraRiding(rail.name));
    append(project, std::move(rail));
    return project;
}

} // namespace

Project blockedRail(Obstacle obstacle, unsigned seed) {
    SeededRandom random(4 * seed + static_cast<unsigned>(obstacle));
    Project project;
    addBox(project, {0, -0.5, 0}, {200, 1, 200});
    const auto lay =
        std::array{amongPillars, roundACorner, pastADoorway, throughAThinWall}.at(static_cast<std::size_t>(obstacle));
    Layout layout = lay(project, random, seed % 3 == 0);
    const double height = random.between(1.2, 1.9);
    for (Vec3& point : layout.rail)
        point.y = height;
    project = withCamera(std::move(project), railThrough(layout.rail), random.between(2, 5));
    if (seed % 2 == 1) {
        Rail walk = railThrough(layout.walk);
        walk.name = "Walk";
        walk.duration = project.rails[0]->duration;
        append(project, walk);
        append(project, Subject{{.name = "Hero"}, {.rail = "Walk"}});
        update(project.cameras, project.cameras[0]->id, [](Camera& camera) { camera.subject = "Hero"; });
    }
    return project;
}

Project cutCorners(const Program& level, unsigned seed) {
    constexpr double room = 0.35;
    SeededRandom random(seed);
    const SceneSnapshot::Models models = level.scenery->still().models();
    const PlacedModel& placed = models[0];
    const Mesh& mesh = placed.model->mesh();
    const double stride = std::clamp(placed.detailBounds().radius() / 8, 1.0, 4.0);
    const auto isFree = [&](Vec3 eye) {
        const std::optional<double> floor = level.scenery->still().floorBelow(eye);
        return floor && eye.y - *floor < 3 && !level.scenery->still().nearest(eye, room) &&
               !level.scenery->still().encloses(eye, 1);
    };
    while (true) {
        const auto [a, b, c] =
            mesh.cornersOf(static_cast<std::size_t>(random.between(0, static_cast<double>(mesh.triangles.size()))));
        std::vector<Vec3> walk{(a + b + c) / 3 + worldUp * 1.6};
        double yaw = random.between(0, 360);
        for (int tried = 0; tried < 60 && walk.size() < 10 && unit(cross(b - a, c - a)).y > 0.9 && isFree(walk[0]);
             ++tried) {
            const double turned = yaw + random.between(-70, 70);
            if (const Vec3 next = walk.back() + heading(turned) * stride;
                isFree(next) && !level.scenery->still().sweep(walk.back(), next, room)) {
                walk.push_back(next);
                yaw = turned;
            }
        }
        if (walk.size() < 10)
            continue;
        const std::vector kept{walk[0], walk[4], walk[9]};
        if (level.scenery->still().sweep(kept[0], kept[1], 0) || level.scenery->still().sweep(kept[1], kept[2], 0))
            return withCamera(level.project, railThrough(kept), stride);
    }
}

} // namespace railwright::test
