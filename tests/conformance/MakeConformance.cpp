// Writes the inputs and answers that every runtime must match (docs/engines.md), from the editor's own program.
// Usage: make_conformance FOLDER

#include "core/bake/Compile.h"
#include "core/document/Values.h"
#include "core/io/Export.h"
#include "core/io/Files.h"
#include "core/io/Json.h"
#include "core/io/ProjectFile.h"
#include "core/io/Schemas.h"
#include "tests/conformance/Balls.h"

#include <railwright/Rig.h>

#include <filesystem>
#include <iostream>

namespace {

using namespace railwright;
using runtime::Space;

constexpr Pixel picture{1920, 1080};

void addRailSamples(Json& json, const BuiltRail& built, const Space& space) {
    const runtime::Rail& rail = built.tables;
    for (int step = -1; step < 14; ++step) {
        const double share = step / 11.3;
        const runtime::Place place = placeAtDistance(rail, share * rail.length);
        const Vec3 query = positionAt(rail, place) + heading(77.0 * step) * 1.3 + worldUp * 0.4;
        json["railSamples"].push_back(
            {{"rail", built.source->name},
             {"time", share * rail.duration},
             {"atTime", xyz(space.positionOut(positionAt(rail, placeAtTime(rail, share * rail.duration))))},
             {"distance", share * rail.length * space.unit},
             {"atDistance", xyz(space.positionOut(positionAt(rail, place)))},
             {"direction", xyz(space.directionOut(directionAt(rail, place)))},
             {"query", xyz(space.positionOut(query))},
             {"nearest", xyz(space.positionOut(positionAt(rail, nearestPlace(rail, query))))}});
    }
}

void addTakeSamples(Json& json, const Program& program, Ref ref, const Space& space) {
    const std::string name = displayName(program.project, ref);
    const LazyTake& take = *program.takeOf(ref.id);
    for (const double time : {-1.0, 0.0, 0.31, 0.99, 1.0, 1.01, 1.77, 2.5, 3.93, 9.21}) {
        const runtime::Frame frame = space.frameOut(take.at(time));
        json["takeSamples"].push_back({{"take", name},
                                       {"time", time},
                                       {"position", xyz(frame.position)},
                                       {"rotation", xyzw(frame.rotation)},
                                       {"fovVertical", frame.fov.vertical},
                                       {"cut", frame.cut}});
    }
    const Shared<Sequence> sequence = find(program.project.sequences, ref.id);
    for (const auto& [from, to] : {std::pair(-1.0, 0.0), {0, 1.25}, {1.25, 9}}) {
        Json events = Json::array();
        for (const Event& event : sequence ? sequence->events : std::vector<Event>())
            if (event.time > from && event.time <= to)
                events.push_back({{"name", event.name}});
        if (sequence)
            json["eventSamples"].push_back({{"take", name}, {"from", from}, {"to", to}, {"events", events}});
    }
}

/// A player runs an S-bend between balls, at an uneven frame rate with one hitch.
Json runOf(const BuiltCamera& camera, const Space& space, std::vector<test::Balls::Ball> balls) {
    test::Balls world;
    world.balls = std::move(balls);
    Json run{{"camera", camera.source->name}, {"balls", arrayOf(world.balls, [&](const test::Balls::Ball& ball) {
                                                   return Json{{"centre", xyz(space.positionOut(ball.centre))},
                                                               {"radius", ball.radius * space.unit}};
                                               })}};
    runtime::RigState state;
    runtime::SubjectPose subject = camera.subject ? camera.subject->poseAt(0) : runtime::SubjectPose();
    double time = 0;
    for (int step = 0; step < 130; ++step) {
        const double usual = step % 3 == 0 ? 0.0213 : 0.0337;
        const double seconds = step == 0 ? 0 : usual + (step == 70 ? 0.08 : 0);
        time += seconds;
        subject.position = {0.8 * std::sin(1.3 * time), 0.1 * time, 3 - 4 * time};
        subject.yaw = 55 * std::sin(1.9 * time);
        std::vector<runtime::SubjectPose> group(camera.group.size(), subject);
        for (runtime::SubjectPose& member : group)
            member.position = {-4 + time, 0, -3};
        const runtime::Frame frame = space.frameOut(runtime::step(
            camera.rig, state,
            {time, camera.aspect, subject, world.balls.empty() ? nullptr : &world, group.data(), group.size()},
            seconds));
        run["steps"].push_back({{"seconds", seconds},
                                {"subjectPosition", xyz(space.positionOut(subject.position))},
                                {"subjectForward", xyz(space.directionOut(heading(subject.yaw)))},
                                {"group", arrayOf(group,
                                                  [&](const runtime::SubjectPose& member) {
                                                      return xyz(space.positionOut(member.position));
                                                  })},
                                {"position", xyz(frame.position)},
                                {"rotation", xyzw(frame.rotation)},
                                {"fovVertical", frame.fov.vertical}});
    }
    return run;
}

Json answersOf(const Program& program, const Space& space) {
    Json json;
    for (const auto& rail : program.rails)
        addRailSamples(json, *rail, space);
    for (const Ref take : program.takes())
        addTakeSamples(json, program, take, space);
    for (const auto& camera : program.cameras) {
        if (!camera->source->collides()) {
            json["runs"].push_back(runOf(*camera, space, {}));
            continue;
        }
        json["runs"].push_back(runOf(*camera, space, {{{2.5, 1.5, 2}, 1.2}, {{-3.2, 2, -4}, 2}, {{3.5, 1.5, -7}, 1}}));
        // Here the player starts inside one ball, brushes another, and runs into the crease of two more.
        json["runs"].push_back(
            runOf(*camera, space,
                  {{{0.3, 1.2, 3.1}, 0.9}, {{1.5, 1.7, -2}, 0.65}, {{-0.9, 1.6, -8}, 1}, {{0.4, 1.9, -8.1}, 1}}));
    }
    return json;
}

/// Where the middle of the level shows, in the frames that have it in the picture.
Json pixelsOf(const Program& program) {
    Json json{{"width", picture.x}, {"height", picture.y}, {"fps", program.project.settings->fps}};
    const Vec3 point = program.scenery->solids.at(0).bounds().centre();
    for (const std::string name : {"Tripod", "Crane", "Keyed", "Scene"}) {
        const std::vector<runtime::Frame>& frames = program.takeNamed(name)->whole().frames;
        for (const std::size_t index : {0U, 11U, 29U, 30U, 31U, 52U}) {
            const runtime::Frame& frame = frames.at(index);
            const Pixel at = View::through(frame, picture).project(point).value_or(Pixel{-1, -1});
            if (at.x > 0 && at.y > 0 && at.x < picture.x && at.y < picture.y)
                json["samples"].push_back({{"take", name},
                                           {"frame", index},
                                           {"time", frame.time},
                                           {"zooms", frame.fov.vertical != frames[0].fov.vertical},
                                           {"pixel", {{"x", at.x}, {"y", at.y}}}});
        }
    }
    return json;
}

void writeAll(const std::string& folder) {
    std::filesystem::create_directories(folder);
    const auto write = [&](const std::string& name, const std::string& bytes) {
        writeFile(folder + '/' + name, bytes);
    };
    const Project project = openProject(SOURCE_DIR "/tests/conformance/scene.railwright");
    const LevelModels levels = readLevels(project);
    for (const EnginePreset& preset : enginePresets) {
        const std::string key(preset.key);
        const Program program = compile(setValue(project, {Ref()}, "export.engine", key).project, levels);
        write("export-" + key + ".json", printExport(program));
        write("conformance-" + key + ".json", printJson(answersOf(program, preset.space)));
    }
    const Program program = compile(project, levels);
    for (const std::string name : {"export.glb", "export.gltf"})
        write(name, exportFor(program, name).bytes);
    for (const auto& sample : std::filesystem::directory_iterator(SOURCE_DIR "/resources/samples"))
        write("export-sample-" + sample.path().stem().string() + ".json",
              printExport(compile(openProject(sample.path()))));
    write("project.schema.json", printProjectSchema());
    write("export.schema.json", printExportSchema());
    write("pixels.json", printJson(pixelsOf(program)));
}

} // namespace

int main(int argc, char** argv) {
    try {
        writeAll(argc > 1 ? argv[1] : ".");
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
