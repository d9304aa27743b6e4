#include "core/tools/edits/ComposingEdits.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/check/measures/Continuity.h"
#include "core/document/Edits.h"
#include "core/solve/KeepTimes.h"
#include "core/solve/compose/FramingPose.h"
#include "core/tools/edits/TimeEdits.h"
#include "core/tools/edits/ViewKeys.h"
#include <ranges>

namespace railwright {

namespace {

/// A point or a key within this many seconds of the playhead would make a kink beside a new one.
constexpr double tooNear = 0.5;

/// Returns the rail changed so that it is at `eye` at a time.
Rail passingThrough(const BuiltRail& before, double clock, Vec3 eye) {
    Rail rail = *before.source;
    const double time =
        rail.closed ? runtime::wrap(clock, before.tables.duration) : std::clamp(clock, 0.0, before.tables.duration);
    const auto gapTo = [&](std::size_t index) {
        const double arrival = before.arrivals[index].time;
        return rail.isGuide(index) ? infinity
                                   : std::max({arrival - time, time - arrival - rail.points[index].hold, 0.0});
    };
    std::size_t moved = std::ranges::min(std::views::iota(std::size_t{0}, rail.points.size()), {}, gapTo);
    if (gapTo(moved) > tooNear) {
        moved = static_cast<std::size_t>(std::ranges::upper_bound(before.arrivals, time, {}, &Arrival::time) -
                                         before.arrivals.begin());
        rail.points.insert(rail.points.begin() + static_cast<std::ptrdiff_t>(moved), {roundedForFile(eye), time});
        return keepingTimes(std::move(rail), before);
    }
    if (const double arrival = before.arrivals[moved].time;
        arrival > 0 && arrival + rail.points[moved].hold < before.tables.duration - 1e-6)
        rail.points[moved].time = rail.points[moved].time.value_or(roundedForFile(arrival));
    for (int pass = 0; pass < 20; ++pass) {
        const BuiltRail built = buildRail(share(keepingTimes(rail, before)), &before);
        const Vec3 miss = eye - positionAt(built.tables, placeAtTime(built.tables, time));
        if (length(miss) < 1e-5)
            break;
        rail.points[moved].position = roundedForFile(rail.points[moved].position + miss);
    }
    return keepingTimes(std::move(rail), before);
}

/// What the camera keeps in place at a time: the latest target of its aim track, or else its own.
std::optional<Vec3> heldTargetOf(const BuiltCamera& camera, double time, double clock) {
    const std::optional<std::size_t> entry = camera.aimedTargetAt(clock);
    if (!entry)
        return ownTargetOf(camera, time);
    if (camera.targets[*entry])
        return aimPoint(camera.targets[*entry]->poseAt(time));
    const runtime::AimTarget& target = camera.keys->targets[*entry];
    return target.type == runtime::AimTarget::Type::Path ? std::nullopt : std::optional(target.point);
}

bool hasKeysOn(const BuiltCamera& camera, std::string_view key) {
    return !keysOn(channelNamed(key), camera.source->keys).empty();
}

/// Keys an angle at a time. A ride that had no keys gets one at each of its other points, which keep their present
/// look.
Project withAngleKey(Project project, const TimedCamera& timed, std::string_view key, double clock, double angle) {
    const BuiltCamera& camera = *timed.camera;
    const CameraChannel& channel = channelNamed(key);
    const bool isUnkeyed =
        !hasKeysOn(camera, key) && camera.source->ridesByTime() && camera.source->aimType() != AimType::Keys;
    double nearby = valueOfChannel(timed, channel, isUnkeyed ? 0 : clock);
    double previous = nearby;
    for (const Arrival& arrival : isUnkeyed ? camera.rail->arrivals : std::vector<Arrival>()) {
        previous += std::remainder(valueOfChannel(timed, channel, arrival.time) - previous, 360);
        nearby = arrival.time <= clock ? previous : nearby;
        if (std::abs(arrival.time - clock) > tooNear)
            project = addKey(project, camera, channel, arrival.time, previous).project;
    }
    return addKey(project, camera, channel, clock, nearby + std::remainder(angle - nearby, 360)).project;
}

} // namespace

bool canTravel(const Camera& camera) {
    return camera.standsStill() || camera.ridesByTime();
}

bool canPose(const Camera& camera) {
    return !camera.locked && !camera.bodyHas(BodyTrait::OwnsAim);
}

Edit poseCamera(const Program& program, const TimedCamera& timed, const runtime::Frame& frame) {
    const BuiltCamera& camera = *timed.camera;
    const Camera& source = *camera.source;
    const double clock = std::max(frame.time - timed.offset, 0.0);
    Project project = program.project;
    const auto change = [&](const auto& how) { update(project.cameras, source.id, how); };
    if (source.standsStill())
        change([&](Camera& changed) { changed.body.position = roundedForFile(frame.position); });
    if (source.ridesByTime() &&
        distance(frame.position, positionAt(camera.rail->tables, placeAtTime(camera.rail->tables, clock))) > 1e-5 &&
        !camera.rail->source->locked)
        update(project.rails, camera.rail->source->id,
               [&](Rail& rail) { rail = passingThrough(*camera.rail, clock, frame.position); });

    const std::optional<Vec3> target = heldTargetOf(camera, frame.time, clock);
    const bool byAngleKeys = hasKeysOn(camera, "yaw") || hasKeysOn(camera, "pitch");
    const Angles angles = anglesOf(frame.rotation);
    if (const Pixel place = placeOf(frame, target.value_or(frame.position)); isInPicture(place) && !byAngleKeys) {
        for (const auto& [key, setting, value] : {std::tuple("screenX", &runtime::Framing::screenX, place.x),
                                                  {"screenY", &runtime::Framing::screenY, place.y}}) {
            if (hasKeysOn(camera, key))
                project = addKey(project, camera, channelNamed(key), clock, value).project;
            else
                change([member = setting, share = value](Camera& changed) {
                    changed.framing.*member = roundedForFile(share);
                });
        }
    } else if (source.standsStill() && !byAngleKeys) {
        change([&](Camera& changed) {
            changed.chosenAim = changed.aimsAtSomething()
                                    ? AimType::Path
                                    : changed.chosenAim; // With this aim, a fixed camera keeps its own angles.
            changed.body.yaw = roundedForFile(angles.yaw);
            changed.body.pitch = roundedForFile(angles.pitch);
        });
    } else if (canTravel(source) || byAngleKeys) {
        project = withAngleKey(withAngleKey(std::move(project), timed, "yaw", clock, angles.yaw), timed, "pitch", clock,
                               angles.pitch);
    }
    return {"Compose in the picture", std::move(project), {}};
}

Edit addFraming(const Program& program, Id take, const TimedCamera& timed, double time, const Selection& selection) {
    program.require(takeRef(program.project, take));
    runtime::Frame frame = program.takeOf(take)->preview(time).frame;
    frame.time = time;
    const CutSide picture(program, frame, timed.camera->subject.get());
    std::vector<const BuiltSubject*> subjects = picture.shown;
    std::erase_if(subjects, [&](const BuiltSubject* subject) {
        return !isInPicture(placeOf(frame, aimPoint(subject->poseAt(frame.time))));
    });
    if (subjects.empty())
        throw Error(
            "A framing says where a subject is in the picture, and this picture has no subject's aim point in it.");
    std::ranges::stable_partition(subjects, [&](const BuiltSubject* subject) { return subject == picture.main; });
    const auto isSelected = [&](const BuiltSubject* subject) { return selection.contains(refTo(*subject->source)); };
    const bool anySelected = std::ranges::any_of(subjects, isSelected);
    std::erase_if(subjects, [&, first = subjects.front()](const BuiltSubject* subject) {
        return anySelected ? !isSelected(subject) : subject != first;
    });
    subjects.resize(std::min(subjects.size(), ScreenPlace::mostInFraming));

    StatedFraming framing = framingOf(frame, subjects, frame.time);
    framing.time = onFrame(program.project, frame.time - timed.offset);
    Project project = program.project;
    const Id id = timed.camera->source->id;
    update(project.cameras, id, [&](Camera& camera) {
        std::erase_if(camera.framings,
                      [&](const StatedFraming& other) { return onFrame(project, other.time) == framing.time; });
    });
    return appendPart(std::move(project), &Project::cameras, id, &Camera::framings, framing);
}

} // namespace railwright
