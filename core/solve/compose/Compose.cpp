#include "core/solve/compose/Compose.h"

#include "core/bake/CameraSimulator.h"
#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/base/Words.h"
#include "core/check/Check.h"
#include "core/check/CheckContext.h"
#include "core/document/Checksum.h"
#include "core/document/Edits.h"
#include "core/document/Inheritance.h"
#include "core/solve/compose/IdealPath.h"

namespace railwright {

namespace {

/// The scene's time at which a camera's own clock is at 0: in its first shot, or in its own take if it has no shot.
double clockOffsetOf(const Project& project, const Camera& camera) {
    for (const auto& sequence : project.sequences)
        if (const auto shot = std::ranges::find(sequence->shots, camera.name, &Shot::camera);
            shot != sequence->shots.end())
            return sequence->starts()[static_cast<std::size_t>(shot - sequence->shots.begin())] - shot->start;
    return 0;
}

std::string nameOfFraming(const Camera& camera, const StatedFraming& framing) {
    return fmt::format("The framing of \"{}\" at {:g} s", camera.name, tidy(framing.time, 0.001));
}

std::vector<PosedFraming> posesOf(const Program& program, const Camera& camera, double offset,
                                  std::vector<std::string>& shortfalls) {
    std::vector<StatedFraming> framings = camera.framings;
    std::ranges::stable_sort(framings, {}, &StatedFraming::time);
    std::vector<PosedFraming> poses;
    for (const StatedFraming& framing : framings) {
        const std::string which = nameOfFraming(camera, framing);
        if (!poses.empty() && framing.time - poses.back().framing.time < 0.001) {
            shortfalls.push_back(which + " is not met: another framing has the same time.");
            continue;
        }
        try {
            poses.push_back({framing, poseFor(program, camera, framing, std::max(framing.time + offset, 0.0),
                                              poses.empty() ? nullptr : &poses.back().pose)});
        } catch (const Error& error) {
            throw Error(fmt::format("{} cannot be composed: {}.", which, error.what()));
        }
    }
    return poses;
}

/// Takes out of a camera whatever would move it or turn it away from what is composed. Focus and shake stay.
void clearMotion(Camera& camera) {
    camera.chosenAim.reset();
    camera.aim.up = runtime::AimUp::World;
    camera.group.clear();
    std::erase_if(camera.targets, [](const AimEntry& entry) { return !entry.onlyFocuses(); });
    camera.framing = {};
    camera.keepSize = false;
    camera.collision.mode = runtime::CollisionMode::Off;
    camera.body.verticalDamping = 0;
    camera.bounds.size = {};
    std::erase_if(camera.keys, [](const CameraKey& key) { return !key.focus; });
    for (CameraKey& key : camera.keys)
        key = {.time = key.time, .focus = key.focus, .curve = key.curve, .slope = key.slope};
}

/// Aims a camera at each framing's first subject. Only the channels that change get keys.
void aimThrough(Camera& camera, const std::vector<PosedFraming>& poses) {
    std::vector<CameraKey> keys;
    for (const auto& [framing, pose] : poses) {
        const Pixel place = placeOf(pose.frame, aimPoint(pose.subject->poseAt(pose.frame.time)));
        const runtime::Fov fov = pose.frame.fov;
        const double angle = camera.lens.fovAxis == runtime::FovAxis::Vertical ? fov.vertical : fov.horizontal;
        keys.push_back({.time = framing.time,
                        .fov = std::abs(angle - camera.lens.fov) < 0.02 ? camera.lens.fov
                                                                        : std::clamp(tidy(angle, 0.01), 1.0, 179.0),
                        .screenX = std::clamp(tidy(place.x), 0.0, 1.0),
                        .screenY = std::clamp(tidy(place.y), 0.0, 1.0)});
    }
    camera.subject = poses[0].pose.subject->source->name;
    camera.framing = {keys[0].screenX.value_or(0), keys[0].screenY.value_or(0)};
    for (const auto& [channel, setting] : {std::pair(&CameraKey::fov, camera.lens.fov),
                                           {&CameraKey::screenX, camera.framing.screenX},
                                           {&CameraKey::screenY, camera.framing.screenY}})
        if (std::ranges::count(keys, setting, channel) == std::ssize(keys))
            for (CameraKey& key : keys)
                (key.*channel).reset();
    std::ranges::copy_if(keys, std::back_inserter(camera.keys),
                         [](const CameraKey& key) { return key.fov || key.screenX || key.screenY; });
    for (std::size_t index = 1; index < poses.size(); ++index) {
        if (const Range turn = handoverBetween(poses[index - 1], poses[index]);
            poses[index].pose.subject != poses[index - 1].pose.subject)
            camera.targets.push_back(
                {tidy(turn.least), tidy(turn.most - turn.least), poses[index].pose.subject->source->name});
    }
}

/// Puts a camera on a rail. It takes the place of the camera's own rail only if that was composed too, nobody has
/// changed it, and nothing else uses it.
void putOnRail(Project& project, Camera& camera, Rail rail) {
    const Shared<Rail> own = camera.ridesByTime() ? find(project.rails, camera.rail) : nullptr;
    if (own && isAsSolved(*own) && referencesTo(project, Kind::Rail, own->name) == 1) {
        static_cast<Thing&>(rail) = *own;
        rail.checksum = checksumOf(rail);
        update(project.rails, own->id, [&](Rail& replaced) { replaced = rail; });
    } else {
        rail.name = freeName(project, Kind::Rail, camera.name + " rail");
        rail.checksum = checksumOf(rail);
        append(project, rail);
    }
    camera.body.type = BodyType::Rail;
    camera.rail = rail.name;
}

/// Adds a sentence that lists each setting, key and aim target of a camera that composing has replaced.
void listReplaced(Proposal& proposal, const Camera& after, const Camera& before) {
    std::vector<std::string> parts;
    for (const FieldOf<Camera>& field : fieldsOf<Camera>())
        if (const Value was = field.get(before); !field.derived && field.applies(before) && was != field.get(after) &&
                                                 was != field.get(defaultsFor(before)) && field.group() != "body")
            parts.emplace_back(field.key);
    if (after.body.verticalDamping != before.body.verticalDamping)
        parts.emplace_back("body.verticalDamping");
    const auto addLost = [&](const auto& now, const auto& was, std::string_view noun) {
        if (const auto lost =
                std::ranges::count_if(was, [&](const auto& part) { return std::ranges::count(now, part) == 0; }))
            parts.push_back(counted(static_cast<std::size_t>(lost), noun));
    };
    addLost(after.keys, before.keys, "key");
    addLost(after.targets, before.targets, "aim target");
    if (after.body.type != before.body.type)
        parts.insert(parts.begin(), choiceOf(before, "body.type") + " body");
    else if (after.body.position != before.body.position)
        parts.insert(parts.begin(), "position");
    if (!parts.empty())
        proposal.changes.push_back(
            fmt::format(R"(That replaces what "{}" had: its {}.)", before.name, joined(parts, ", ")));
    if (before.ridesRail() && !before.rail.empty() && after.ridesRail())
        proposal.changes.push_back(
            fmt::format(fmt::runtime(after.rail == before.rail
                                         ? R"(The rail "{}" was composed before, and its points are replaced.)"
                                         : R"(The rail "{}", which it rode before, is left as it is.)"),
                        before.rail));
}

/// Judges each framing in the picture that the finished camera plays, apart from its shake.
void judgeFramings(Proposal& proposal, Id camera, const std::vector<PosedFraming>& poses, double offset) {
    const Program& program = proposal.program;
    program.require({Kind::Camera, camera});
    BuiltCamera steady = *findBuilt(program.cameras, camera);
    steady.rig.shake = {};
    for (const auto& [framing, pose] : poses) {
        const double time = std::max(framing.time + offset, 0.0);
        runtime::Frame frame = CameraSimulator(steady).step(time, framing.time, 0).frame;
        frame.time = time;
        if (const std::string unmet = whatIsUnmet(program, *steady.source, framing, frame); !unmet.empty())
            proposal.shortfalls.push_back(
                fmt::format("{} is not met: {}.", nameOfFraming(*steady.source, framing), unmet));
    }
}

void composeCamera(Proposal& proposal, const Camera& before, const Progress& progress) {
    constexpr double pointsInSecond = 0.4;
    constexpr std::size_t usualPoints = 12;
    constexpr double longest = 600;
    const Program program = proposal.program;
    Project project = program.project;
    Camera camera = before;
    const double offset = clockOffsetOf(project, camera);
    const std::vector<PosedFraming> poses = posesOf(program, camera, offset, proposal.shortfalls);
    const double natural = poses.size() > 1 ? 0 : poses[0].pose.subject->busyUntil() - offset;
    const double duration =
        std::max({poses.back().framing.time, camera.duration.value_or(natural), poses.size() > 1 ? 0.0 : 1.0});
    if (duration > longest)
        throw Error(
            fmt::format("\"{}\" lasts {:g} s, which is over the limit of {:g} s for composing. Split it into shots.",
                        camera.name, duration, longest));
    double room = 0;
    for (const PosedFraming& posed : poses)
        room = std::max(room, roomNeededBy(posed.pose.frame, project.settings->check));

    std::vector<PathMoment> path = idealPath(program, poses, offset, duration);
    clearMotion(camera);
    aimThrough(camera, poses);
    const Vec3 first = poses[0].pose.frame.position;
    if (std::ranges::all_of(path, [&](const PathMoment& moment) { return distance(moment.eye, first) < room / 100; })) {
        camera.body.type = BodyType::Fixed;
        camera.body.position = tidy(first);
        proposal.changes.push_back(fmt::format("\"{}\" stands still.", camera.name));
    } else {
        keepInSight(path, room, progress);
        Rail rail =
            railAlong(path, room, std::max(usualPoints, static_cast<std::size_t>(duration * pointsInSecond)), progress);
        putOnRail(project, camera, rail);
        proposal.changes.push_back(fmt::format(R"("{}" rides the rail "{}", which has {} and lasts {:g} s.)",
                                               camera.name, camera.rail, counted(rail.points.size(), "point"),
                                               tidy(duration, 0.01)));
    }
    update(project.cameras, camera.id, [&](Camera& changed) { changed = camera; });
    proposal.program = recompile(project, program);
    listReplaced(proposal, camera, before);
    judgeFramings(proposal, camera.id, poses, offset);
}

/// Lists the errors that the check finds while one of the cameras is on screen.
void addErrors(Proposal& proposal, const std::vector<Id>& cameras) {
    const Program& program = proposal.program;
    std::vector<Ref> takes = program.takes();
    const auto isComposed = [&](const BuiltCamera* camera) {
        return camera != nullptr && std::ranges::count(cameras, camera->source->id) > 0;
    };
    std::erase_if(takes, [&](Ref take) {
        return std::ranges::none_of(program.camerasOf(take.id), isComposed, &Shared<BuiltCamera>::get);
    });
    for (const Finding& finding : checkTakes(program, takes).findings)
        if (finding.isError() && !finding.waived() &&
            isComposed(CheckContext(program, finding.take, {}).onScreenIn(finding).camera))
            proposal.shortfalls.push_back(fmt::format("In \"{}\" at {}: {}", takeName(program.project, finding.take),
                                                      describeSpan(finding), finding.message));
}

/// The first sequence that shows a camera, if all that show it have casts of their own. Otherwise 0.
Id sceneOfCamera(const Program& program, Id camera) {
    std::vector<Id> scenes;
    for (const Ref take : program.takes())
        for (const Shared<BuiltCamera>& shown :
             take.kind != Kind::Camera ? program.camerasOf(take.id) : List<BuiltCamera>())
            if (shown && shown->source->id == camera)
                scenes.push_back(program.stages.contains(take.id) ? take.id : 0);
    return scenes.empty() ? 0 : std::ranges::min(scenes);
}

} // namespace

Proposal compose(const Program& program, const std::vector<Id>& cameras, const Progress& progress) {
    Proposal proposal{.program = program};
    for (std::size_t index = 0; index < cameras.size(); ++index) {
        const Shared<Camera> camera = find(program.project.cameras, cameras[index]);
        progress.step(index, cameras.size()).report(0);
        if (camera->locked) {
            proposal.shortfalls.push_back(
                fmt::format("The framings of \"{}\" are not met: the camera is locked.", camera->name));
            continue;
        }
        composeCamera(proposal, *camera, progress);
        proposal.selection.insert(refTo(*camera));
    }
    addErrors(proposal, cameras);
    proposal.name = proposal.selection.empty() ? "" : "Compose " + describe(proposal.selection);
    proposal.summary = proposal.shortfalls.empty() ? "Every framing is met." : "Not everything is met.";
    return proposal;
}

Proposal composeInTheirScenes(const Program& program, const std::vector<Id>& cameras) {
    std::map<Id, std::vector<Id>> byScene;
    for (const Id camera : cameras)
        byScene[sceneOfCamera(program, camera)].push_back(camera);
    Proposal all = compose(program, {});
    for (const auto& [scene, ids] : byScene) {
        const Proposal part = compose(compileScene(all.program, scene), ids);
        all.program = recompile(part.program.project, all.program);
        all.summary = all.shortfalls.empty() ? part.summary : all.summary;
        std::ranges::copy(part.changes, std::back_inserter(all.changes));
        std::ranges::copy(part.shortfalls, std::back_inserter(all.shortfalls));
    }
    return all;
}

std::vector<Id> camerasWithFramings(const Project& project) {
    std::vector<Id> ids;
    for (const auto& camera : project.cameras)
        if (!withoutInherited(*camera).framings.empty() && !camera->isBorrowed())
            ids.push_back(camera->id);
    return ids;
}

} // namespace railwright
