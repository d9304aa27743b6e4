#include "tests/support/Mazes.h"

#include "core/document/Edits.h"
#include "tests/support/Support.h"

namespace railwright::test {

namespace {

Project runner(const std::vector<Vec3>& path, double speed) {
    Rail rail = railThrough(path);
    rail.duration = buildRail(share(rail)).tables.length / speed;
    Project project = projectOf("'subjects': [{'name': 'Hero', 'rail': 'Rail'}]");
    append(project, rail);
    return project;
}

} // namespace

void addBox(Project& project, Vec3 centre, Vec3 size, double yaw) {
    append(project, Prop{{.name = "Box " + std::to_string(project.lastId)}, PropShape::Box, centre, size, yaw});
}

Project pillarField(unsigned seed) {
    SeededRandom random(seed);
    std::vector<Vec3> path{{}};
    for (double yaw = 0; path.size() < 9; yaw += random.between(-80, 80))
        path.push_back(path.back() + heading(yaw) * random.between(4, 9));
    Project project = runner(path, random.between(3, 7));
    const runtime::Rail rail = buildRail(project.rails[0]).tables;
    addBox(project, {0, -0.5, 0}, {200, 1, 200});
    for (int tried = 0; tried < 90; ++tried) {
        const Vec3 aside = across(random.within(6), worldUp);
        const Vec3 centre = positionAtTime(rail, random.between(0, rail.duration)) + aside;
        const Vec3 size{random.between(0.05, 1.6), random.between(2, 6), random.between(0.3, 1.6)};
        if (distance(centre, positionAt(rail, nearestPlace(rail, centre))) > std::hypot(size.x, size.z) / 2 + 0.35)
            addBox(project, centre + worldUp * (size.y / 2), size, random.between(0, 90));
    }
    return project;
}

Project corridor(unsigned seed) {
    SeededRandom random(seed);
    const double width = random.between(2, 4);
    const double ceiling = random.between(2.2, 3.5);
    std::vector<Vec3> cells{{}};
    for (int leg = 0; leg < 6; ++leg) {
        const Vec3 way = leg % 2 == 0 ? Vec3{0, 0, -1} : Vec3{random.between(0, 1) < 0.5 ? -1.0 : 1.0, 0, 0};
        for (int step = static_cast<int>(random.between(2, 4.5)); step > 0; --step)
            cells.push_back(cells.back() + way);
    }
    std::vector<Vec3> path;
    std::ranges::transform(cells, std::back_inserter(path), [&](Vec3 cell) { return cell * width; });
    Project project = runner(path, random.between(3, 6));
    for (const double y : {-0.5, ceiling + 0.5})
        addBox(project, {0, y, 0}, {200, 1, 200});
    for (const Vec3 cell : cells) {
        for (const double yaw : {0, 90, 180, 270}) {
            const Vec3 way = roundedForFile(heading(yaw));
            const Vec3 middle = (cell + way / 2) * width;
            if (std::ranges::count(cells, cell + way) == 0)
                addBox(project, middle + worldUp * (ceiling / 2), {width, ceiling, 0.02}, yaw);
            else if (yaw < 180 && random.between(0, 1) < 0.25)
                addBox(project, middle + worldUp * (ceiling + 2) / 2, {width, ceiling - 2, 0.2}, yaw);
        }
    }
    return project;
}

runtime::Take chase(Project project, BodyType body, runtime::CollisionMode mode, std::optional<double> radius,
                    const LevelAssets& levels) {
    Camera camera{{.name = "Chase"}, {}, "Hero"};
    camera.body.type = body;
    camera.collision.mode = mode;
    camera.chosenRadius = radius;
    if (camera.ridesRail()) {
        Rail beside = *project.rails[0];
        beside.name = camera.rail = "Beside";
        for (Point& point : beside.points)
            point.position += Vec3{3, 2, 2};
        append(project, beside);
    }
    append(project, camera);
    return compile(project, levels).cameras.back()->take->bakeAll();
}

double clearance(const Project& project, Vec3 point) {
    double least = infinity;
    for (const auto& prop : project.props) {
        const Vec3 local = turn(worldUp, -prop->yaw) * (point - prop->position);
        const Vec3 out = Vec3{std::abs(local.x), std::abs(local.y), std::abs(local.z)} - prop->size / 2;
        least = std::min(least, std::hypot(std::max(out.x, 0.0), std::max(out.y, 0.0), std::max(out.z, 0.0)) +
                                    std::min(std::max({out.x, out.y, out.z}), 0.0));
    }
    return least;
}

double peakAcceleration(const runtime::Take& take) {
    double most = 0;
    for (std::size_t index = 2; index < take.frames.size(); ++index)
        most = std::max(most, length(take.frames[index].position - take.frames[index - 1].position * 2 +
                                     take.frames[index - 2].position));
    return most * take.fps * take.fps;
}

} // namespace railwright::test
