#include "tests/support/CameraFaults.h"

#include "core/check/Check.h"
#include "core/document/Edits.h"
#include "tests/support/Mazes.h"

namespace railwright::test {

namespace {

using Scenario = std::optional<Project>;

bool isClean(const Project& project, const RealStage& stage) {
    return check(recompile(project, stage.level)).isClean();
}

/// A fixed camera on a subject, at a random place within a few metres of a point on the floor.
Camera cameraNear(Vec3 floor, const std::string& name, const std::string& subject, SeededRandom& random) {
    Camera camera{{.name = name}, {}, subject};
    const Vec3 way = heading(random.between(0, 360));
    camera.body.position = floor + way * random.between(2.5, 7);
    camera.body.position.y += random.between(1.2, 2.6);
    camera.lens.fov = std::round(random.between(30, 55));
    return camera;
}

void addShots(Project& project, const std::vector<Shot>& shots) {
    append(project, Sequence{{.name = "Scene"}, shots});
}

Vec3 feetOf(const Project& project, double time) {
    return project.rails.empty() ? project.subjects[0]->position
                                 : positionAtTime(buildRail(project.rails[0]).tables, time);
}

/// Whether a camera has no finding of its own, and is on its subject's side of the walls.
bool isSound(Project project, const Camera& camera, const RealStage& stage, double time = 0) {
    append(project, camera);
    return !stage.world().sweep(feetOf(project, time) + worldUp * 1.5, camera.body.position, 0.2) &&
           isClean(project, stage);
}

Scenario badlyPlaced(const RealStage& stage, SeededRandom& random) {
    Project project = random.between(0, 1) < 0.6 ? conversationOn(stage, 2, random) : walkOn(stage, 1.5, random);
    Camera camera = cameraNear(feetOf(project, 2), "One", "A", random);
    append(project, camera);
    addShots(project, {{"One", 4}});
    return project;
}

Scenario badlyAimed(const RealStage& stage, SeededRandom& random) {
    Project project = walkOn(stage, 1.5, random);
    Camera camera = cameraNear(feetOf(project, 2), "One", "A", random);
    camera.duration = 4;
    if (!isSound(project, camera, stage, 2))
        return std::nullopt;
    if (random.between(0, 1) < 0.5) {
        camera.chosenAim = AimType::Path;
        camera.body.yaw = yawOf(unit(feetOf(project, 0) - camera.body.position));
    } else {
        camera.lens.fov = 15;
        camera.framing.damping = 2;
    }
    append(project, camera);
    return project;
}

Scenario tooWide(const RealStage& stage, SeededRandom& random) {
    Project project = conversationOn(stage, 2, random);
    Camera camera = cameraNear(feetOf(project, 0), "One", "A", random);
    if (!isSound(project, camera, stage))
        return std::nullopt;
    const double fov = random.between(92, 130);
    if (random.between(0, 1) < 0.5)
        camera.lens.fov = fov;
    else
        camera.keys = {{0, camera.lens.fov}, {3, fov}};
    append(project, camera);
    return project;
}

/// Two cameras that are each sound, with a blend or a cut between them.
Scenario badlyJoined(const RealStage& stage, double blend, SeededRandom& random) {
    Project project = conversationOn(stage, 2, random);
    const Camera first = cameraNear(feetOf(project, 0), "One", "A", random);
    Camera second = cameraNear(feetOf(project, 0), "Two", blend > 0 ? "A" : "B", random);
    if (blend == 0 && random.between(0, 1) < 0.5) {
        second = first;
        second.name = "Two";
        second.body.position += random.within(0.5);
    }
    if (!isSound(project, first, stage) || !isSound(project, second, stage))
        return std::nullopt;
    append(project, first);
    append(project, second);
    addShots(project, {{"One", 3}, {"Two", 5, 0, blend}});
    return project;
}

/// A walker is covered by two cameras, and the cut comes a second or two later than it should.
Scenario cutLate(const RealStage& stage, SeededRandom& random) {
    Project project = walkOn(stage, 1.5, random);
    append(project, cameraNear(feetOf(project, 2), "One", "A", random));
    append(project, cameraNear(feetOf(project, 6), "Two", "A", random));
    Project timely = project;
    addShots(timely, {{"One", 4}, {"Two", 4}});
    addShots(project, {{"One", 6}, {"Two", 2}});
    return isClean(timely, stage) ? Scenario(project) : std::nullopt;
}

/// A camera tracks beside a walker, and a pillar stands between them.
Scenario pastPillar(const RealStage& stage, SeededRandom& random) {
    Project project = walkOn(stage, 1.2, random);
    const double start = std::floor(random.between(0, std::max(project.rails[0]->duration.value_or(0) - 8, 0.0)));
    update(project.rails, project.rails[0]->id, [&, whole = project](Rail& rail) {
        rail.points = {{feetOf(whole, start)}, {feetOf(whole, start + 4)}, {feetOf(whole, start + 8)}};
        rail.duration = 8;
    });
    const Vec3 side = unit(cross(feetOf(project, 8) - feetOf(project, 0), worldUp)) * random.between(2.5, 4.5);
    Rail track = railThrough({feetOf(project, 0) + side + worldUp * 1.6, feetOf(project, 8) + side + worldUp * 1.6});
    track.name = "Track";
    track.duration = 8;
    Camera camera = cameraRiding(track.name);
    camera.subject = "A";
    append(project, track);
    append(project, camera);
    if (!isClean(project, stage))
        return std::nullopt;
    const Vec3 middle = feetOf(project, 4) + side * random.between(0.35, 0.65);
    const double width = random.between(0.8, 1.2);
    addBox(project, middle + worldUp * 4, {width, 8, width}, yawOf(unit(side)));
    return project;
}

Scenario badlyTuned(const RealStage& stage, SeededRandom& random) {
    Project project = walkOn(stage, 4, random);
    Camera camera{{.name = "One"}, {}, "A"};
    camera.body.type = random.between(0, 1) < 0.5 ? BodyType::Follow : BodyType::Spring;
    camera.body.distance = random.between(3, 7);
    camera.collision.mode = static_cast<runtime::CollisionMode>(random.between(0, 4));
    append(project, camera);
    return project;
}

Scenario scenarioFor(CameraFault fault, const RealStage& stage, SeededRandom& random) {
    switch (fault) {
    case CameraFault::Placement:
        return badlyPlaced(stage, random);
    case CameraFault::Aim:
        return badlyAimed(stage, random);
    case CameraFault::Lens:
        return tooWide(stage, random);
    case CameraFault::Blend:
        return badlyJoined(stage, 2, random);
    case CameraFault::Cut:
        return badlyJoined(stage, 0, random);
    case CameraFault::LateCut:
        return cutLate(stage, random);
    case CameraFault::Pillar:
        return pastPillar(stage, random);
    default:
        return badlyTuned(stage, random);
    }
}

} // namespace

Program sceneWith(CameraFault fault, const RealStage& stage, SeededRandom& random) {
    const bool needsError = fault != CameraFault::Lens && fault != CameraFault::Cut && fault != CameraFault::Chase;
    for (;;) {
        if (const Scenario project = scenarioFor(fault, stage, random)) {
            Program program = recompile(*project, stage.level);
            if (check(program).count(needsError) > 0)
                return program;
        }
    }
}

} // namespace railwright::test
