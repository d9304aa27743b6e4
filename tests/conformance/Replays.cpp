#include "tests/conformance/Replays.h"

#include "core/bake/Compile.h"
#include "core/bake/ProjectStage.h"
#include "core/document/Edits.h"
#include "core/document/Values.h"
#include "core/io/Json.h"
#include "core/io/export/Export.h"
#include "core/io/level/ReadLevels.h"

#include <railwright/Driver.h>

namespace railwright::test {

namespace {

constexpr double replayFps = 12;
constexpr double longestCameraRun = 8;

/// Passes queries on to a world, and lists those that find something, in an engine's space.
struct ListedWorld : runtime::World {
    const runtime::Space* space = nullptr;
    Json* contacts = nullptr;
    const World* world = nullptr;

    [[nodiscard]] std::optional<runtime::Contact> sweep(Vec3 from, Vec3 to, double radius) const override {
        return listed("sweep", from, to, radius, world->sweep(from, to, radius));
    }
    [[nodiscard]] std::optional<runtime::Contact> nearest(Vec3 point, double reach) const override {
        return listed("nearest", point, point, reach, world->nearest(point, reach));
    }
    [[nodiscard]] bool encloses(Vec3 point, double reach) const override {
        return world->encloses(point, reach) && listed("encloses", point, point, reach, runtime::Contact());
    }

    std::optional<runtime::Contact> listed(const char* query, Vec3 from, Vec3 to, double radius,
                                           std::optional<runtime::Contact> contact) const {
        if (contact)
            contacts->push_back({{"query", query},
                                 {"from", xyz(space->positionOut(from))},
                                 {"to", xyz(space->positionOut(to))},
                                 {"radius", radius * space->unit},
                                 {"distance", contact->distance * space->unit},
                                 {"normal", xyz(space->directionOut(contact->normal))}});
        return contact;
    }
};

/// The editor's stage, which also lists what its worlds are asked.
class ListedStage : public ProjectStage {
public:
    ListedStage(const BuiltDirector& director, const runtime::Space& space, Json& contacts)
        : ProjectStage(director.scenery) {
        m_forCameras.space = m_forBlends.space = &space;
        m_forCameras.contacts = m_forBlends.contacts = &contacts;
    }

    [[nodiscard]] const runtime::World* worldAround(runtime::SubjectId subject) override {
        m_forCameras.world = ProjectStage::worldAround(subject);
        return &m_forCameras;
    }
    [[nodiscard]] const runtime::World* worldForBlends() override {
        m_forBlends.world = ProjectStage::worldForBlends();
        return &m_forBlends;
    }

private:
    ListedWorld m_forCameras;
    ListedWorld m_forBlends;
};

/// Lists the player, who is the stage's first subject, and everyone else who has changed since the last call.
class CastChanges {
public:
    [[nodiscard]] Json next(ProjectStage& stage, const runtime::Space& space) {
        Json cast = Json::array();
        for (runtime::SubjectId id = 0; id < stage.size(); ++id) {
            const runtime::SubjectPose pose = stage.poseOf(id);
            const Json member{
                {"name", stage.subject(id).source->name},
                {"position", xyz(space.positionOut(pose.position))},
                {"forward", xyz(space.directionOut(pose.forward == Vec3() ? heading(pose.yaw) : pose.forward))},
                {"up", xyz(space.directionOut(pose.up))},
                {"aimsAtBone", pose.aimsAtBone},
                {"aim", xyz(space.positionOut(aimPoint(pose)))},
                {"height", pose.height * space.unit},
                {"teleported", false}};
            const std::size_t teleports = stage.teleportsOf(id);
            Seen& last = m_last.try_emplace(id, Seen{{}, teleports}).first->second;
            const bool teleported = std::exchange(last.teleports, teleports) != teleports;
            if (std::exchange(last.member, member) != member || teleported || id == 0) {
                cast.push_back(member);
                cast.back()["teleported"] = teleported;
            }
        }
        return cast;
    }

private:
    struct Seen {
        Json member;
        std::size_t teleports = 0;
    };
    std::map<runtime::SubjectId, Seen> m_last;
};

/// Records what the editor tells a director's cameras, with the frames of `take`.
Json replayRunOf(const BuiltDirector& director, const LazyTake& take, double longest, const runtime::Space& space) {
    Json contacts;
    ListedStage stage(director, space, contacts);
    const runtime::SubjectId player = stage.addPlayer(director.subject);
    std::vector<runtime::RunningCamera> cameras;
    cameras.reserve(director.cameras.size());
    for (const Shared<BuiltCamera>& camera : director.cameras)
        cameras.push_back(stage.add(*camera));
    runtime::Driver driver(std::move(cameras), *director.rules, player);
    Json run{{"director", director.source->name}, {"states", Json::array()}, {"steps", Json::array()}};
    if (driver.zones()->setState(director.source->state, true))
        run["states"].push_back({{"name", director.source->state}});

    CastChanges cast;
    for (const runtime::Frame& baked : take.bakeAll().frames) {
        if (baked.time > longest)
            break;
        const double seconds = baked.time > 0 ? 1 / replayFps : 0;
        contacts = Json::array();
        stage.setTime(baked.time, seconds);
        std::ignore = driver.step(stage, baked.time, seconds, director.settings->aspect.ratio());
        const runtime::LookInput look = stage.lookAround(player, seconds);
        const runtime::Frame frame = space.frameOut(baked);
        run["steps"].push_back({{"seconds", seconds},
                                {"look", {{"yaw", look.yaw}, {"pitch", look.pitch}}},
                                {"cast", cast.next(stage, space)},
                                {"contacts", contacts},
                                {"position", xyz(frame.position)},
                                {"rotation", xyzw(frame.rotation)},
                                {"fovVertical", frame.fov.vertical},
                                {"focusDistance", frame.focusDistance},
                                {"fStop", frame.fStop},
                                {"cut", frame.cut},
                                {"jump", frame.jump}});
    }
    return run;
}

std::string nameOfDirectorFor(const Camera& camera) {
    return camera.name + " alone";
}

Project withADirectorForEachCamera(Project project) {
    if (project.subjects.empty())
        append(project, Subject{{.name = "Bystander"}});
    for (const Shared<Camera>& camera : project.cameras)
        append(project, Director{{.name = nameOfDirectorFor(*camera)},
                                 camera->subject.empty() ? project.subjects[0]->name : camera->subject,
                                 camera->name});
    return project;
}

} // namespace

Replay replayOf(Project project, const EnginePreset& engine, double exportedScale) {
    const List<Director> ownDirectors = project.directors;
    project = withADirectorForEachCamera(withOutputFormat(std::move(project), replayFps, {}));
    project = setValue(project, {Ref()}, "export.engine", std::string(engine.key)).project;
    project = setValue(project, {Ref()}, "export.frames", false).project;
    project = setValue(project, {Ref()}, "export.takes", Names()).project;
    const Program program = compile(project, readLevels(project));
    std::ignore = contentsOf(program);

    Json runs = Json::array();
    for (const Shared<Director>& source : ownDirectors) {
        const BuiltDirector& director = *findBuilt(program.directors, source->id);
        runs.push_back(replayRunOf(director, *director.take, director.take->duration(), engine.space));
    }
    // A conversation camera's own take has a script, which a director that is never told to converse does not play.
    for (const Shared<BuiltCamera>& camera : program.cameras)
        if (!camera->source->converses())
            runs.push_back(replayRunOf(*findBuilt(program.directors, nameOfDirectorFor(*camera->source)), *camera->take,
                                       longestCameraRun, engine.space));

    for (const Shared<Subject>& subject : program.project.subjects)
        update(project.subjects, subject->id, [&](Subject& scaled) {
            scaled.height *= exportedScale;
            scaled.aimHeight *= exportedScale;
        });
    return {printExport(recompile(project, program)), Json{{"runs", runs}}.dump()};
}

} // namespace railwright::test
