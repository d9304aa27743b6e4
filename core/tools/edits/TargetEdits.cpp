#include "core/tools/edits/TargetEdits.h"

#include "core/base/Error.h"
#include "core/document/Edits.h"
#include "core/tools/edits/KeyEdits.h"
#include "core/tools/edits/TimeEdits.h"

namespace railwright {

namespace {

/// Whether a camera's own aim can take the target, so that it needs no aim track.
bool canAimItself(const Camera& camera, const AimEntry& entry) {
    const bool keepsSubject = camera.bodyHas(BodyTrait::NeedsSubject) || camera.collides() || camera.keepSize;
    return !camera.bodyHas(BodyTrait::OwnsAim) && !camera.hasAngleKeys() &&
           (entry.target || entry.subject == camera.subject || !keepsSubject);
}

Edit aimFromTheStart(Project project, Id id, const AimEntry& entry) {
    update(project.cameras, id, [&](Camera& camera) {
        camera.chosenAim = entry.target ? AimType::Point : AimType::Subject;
        camera.aim.target = entry.target.value_or(camera.aim.target);
        camera.subject = entry.target ? camera.subject : entry.subject;
    });
    return {{}, std::move(project), {{entry.target ? Kind::Target : Kind::Camera, id}}};
}

/// Puts an entry on the aim track so that it ends at `clock`, and starts no sooner than the one before has ended.
Edit arriveBy(Project project, const Camera& camera, AimEntry entry, double clock, double seconds) {
    double start = onFrame(project, clock - seconds);
    for (std::size_t index = 0; index < camera.targets.size(); ++index) {
        const AimEntry& other = camera.targets[index];
        if (other.onlyFocuses() != entry.focusOnly || other.time > clock + frameTolerance)
            continue;
        if (clock <= other.time + other.blend + frameTolerance) {
            entry.time = other.time;
            entry.blend = other.blend;
            update(project.cameras, camera.id, [&](Camera& changed) { changed.targets[index] = entry; });
            return {{}, std::move(project), {{Kind::AimTarget, camera.id, index}}};
        }
        start = std::max(start, other.time + other.blend);
    }
    if (clock == 0 && !entry.focusOnly && canAimItself(camera, entry))
        return aimFromTheStart(std::move(project), camera.id, entry);
    entry.time = start;
    entry.blend = roundedForFile(clock - start);
    return appendPart(std::move(project), &Project::cameras, camera.id, &Camera::targets, entry);
}

} // namespace

Edit pickTarget(const Program& program, Id active, double time, const PickedTarget& picked) {
    constexpr double gentleTurn = 25; // Degrees a second.
    constexpr Range seconds{1, 4};
    const TimedCamera timed = cameraOnTimeline(program, {}, active, time);
    if (!timed.camera || timed.camera->source->locked)
        throw Error("Choose a camera that is not locked, above the camera view.");
    const Camera& camera = *timed.camera->source;
    const double clock = onFrame(program.project, time - timed.offset);
    const Shared<BuiltSubject> subject = findBuilt(program.subjects, picked.owner.id);
    const AimEntry entry{.subject = subject ? subject->source->name : "",
                         .target = subject ? std::nullopt : std::optional(tidy(picked.position)),
                         .focusOnly = picked.focusOnly};
    const runtime::Frame frame = timed.frameAt(clock);
    const Vec3 towards = (subject ? aimPoint(subject->poseAt(time)) : picked.position) - frame.position;
    if (!picked.focusOnly) {
        const double turn = angleBetween(forwardOf(frame.rotation), towards) / gentleTurn;
        Edit edit = arriveBy(program.project, camera, entry, clock, std::clamp(turn, seconds.least, seconds.most));
        edit.name = "Aim camera";
        return edit;
    }

    // Focus keys take the place of any target, so a camera that has them gets another.
    const CameraChannel& focus = channelNamed("focus");
    Edit edit = keysOn(focus, camera.keys).empty()
                    ? arriveBy(program.project, camera, entry, clock, seconds.least)
                    : addKey(program.project, *timed.camera, focus, clock, dot(towards, forwardOf(frame.rotation)));
    update(edit.project.cameras, camera.id, [](Camera& changed) {
        changed.lens.focus = 0;
        if (changed.lens.fStop == 0)
            changed.lens.fStop = fieldOf<Camera>("lens.fStop")->firstValue;
    });
    edit.name = "Focus camera";
    return edit;
}

} // namespace railwright
