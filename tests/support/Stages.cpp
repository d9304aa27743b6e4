#include "tests/support/Stages.h"

#include "core/document/Edits.h"
#include "tests/support/Walks.h"

namespace railwright::test {

const std::vector<RealStage>& realStages() {
    static const std::vector<RealStage> stages = [] {
        std::vector<RealStage> all;
        if (realLevel("dungeon.obj").empty())
            return all;
        for (const auto& [name, start] : {std::pair("dungeon.obj", Vec3{38, 10, 0}),
                                          {"zdm2.glb", Vec3{0, -3.62, 0}},
                                          {"living_room.glb", Vec3{0, 1, 5}}}) {
            const Program level = realLevelProgram(name);
            all.push_back({name, level, findWalkableArea({0, {start}, {.jumpHeight = 0}, level.scenery}, {}, 0.5)});
        }
        return all;
    }();
    return stages;
}

void addConversation(Project& project, Vec3 middle, int count, double yaw) {
    for (int index = 0; index < count; ++index) {
        Subject subject{{.name = std::string(1, static_cast<char>('A' + index))}};
        subject.yaw = yaw + 360.0 * index / count;
        subject.position = middle - heading(subject.yaw) * (0.3 + 0.25 * count);
        append(project, subject);
    }
}

Project conversationOn(const RealStage& stage, int count, SeededRandom& random) {
    for (;;) {
        Project project = stage.level.project;
        const Vec3 middle =
            stage.floor
                .cells[static_cast<std::size_t>(random.between(0, static_cast<double>(stage.floor.cells.size())))]
                .position;
        addConversation(project, middle, count, random.between(0, 360));
        if (std::ranges::all_of(project.subjects, [&](const Shared<Subject>& subject) {
                const Vec3 waist = subject->position + worldUp;
                return std::abs(stage.world().floorBelow(waist).value_or(infinity) - middle.y) < 0.1 &&
                       !stage.world().nearest(waist, 0.6) && !stage.world().sweep(middle + worldUp, waist, 0.5);
            }))
            return project;
    }
}

Project walkOn(const RealStage& stage, double speed, SeededRandom& random) {
    for (;;) {
        if (std::optional<Rail> rail = ordinaryWalk(stage.floor, stage.world(), random)) {
            Project project = stage.level.project;
            rail->duration = std::ceil(buildRail(share(*rail)).tables.length / speed);
            append(project, *rail);
            append(project, Subject{{.name = "A"}, {.rail = rail->name}});
            return project;
        }
    }
}

void addCues(Project& project, double seconds, SeededRandom& random) {
    Sequence sequence{{.name = "Scene"}};
    const std::size_t count = project.subjects.size();
    for (std::size_t speaker = 0; sequence.cueStarts().back() < seconds;
         speaker = (speaker + static_cast<std::size_t>(random.between(1, static_cast<double>(count)))) % count)
        sequence.cues.push_back({project.subjects[speaker]->name, std::round(random.between(15, 80)) / 10});
    append(project, sequence);
}

Pixel drawnAt(const runtime::Frame& frame, Vec3 point) {
    const double aspect = std::tan(radians(frame.fov.horizontal) / 2) / std::tan(radians(frame.fov.vertical) / 2);
    const Pixel pixel = View::through(frame, {aspect, 1}).project(point).value_or(Pixel{-9, -9});
    return {pixel.x / aspect, pixel.y};
}

} // namespace railwright::test
