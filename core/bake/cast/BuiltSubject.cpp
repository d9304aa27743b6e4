#include "core/bake/cast/BuiltSubject.h"

#include "core/bake/cast/Footing.h"

namespace railwright {

runtime::Mark Blocking::plannedAt(double time) const {
    if (recording) {
        const runtime::SubjectPose pose = recording->poseAt(time);
        return {pose.position, pose.yaw};
    }
    if (node) {
        const runtime::Mark mark = node->markAt(time);
        return {mark.position, mark.yaw + moves.front().mark.yaw};
    }
    return markOf(moveIndexAt(moves, time), time);
}

double Blocking::pitchAt(double time) const {
    constexpr double steepest = 45;
    if (stance <= 0)
        return 0;
    if (footing)
        return degrees(std::atan(dot(footing->gradientAt(time), heading(plannedAt(time).yaw))));
    runtime::SubjectPose pose;
    tilt(pose, time);
    return std::clamp(pitchOf(unit(pose.forward, heading(0))), -steepest, steepest);
}

runtime::Mark Blocking::markAt(double time) const {
    runtime::Mark mark = plannedAt(time);
    if (footing)
        mark.position.y = footing->heightAt(time);
    return carry ? runtime::Mark{carry->of(mark.position), mark.yaw + carry->yaw} : mark;
}

void Blocking::tilt(runtime::SubjectPose& pose, double time) const {
    const std::size_t index = moveIndexAt(moves, time);
    if (recording || node || footing || !rails[index] || moves[index].facesByKeys)
        return;
    const runtime::Rail& rail = rails[index]->tables;
    const runtime::Place place = placeAtTime(rail, time - moves[index].time);
    const double keyTime = railTime(rail, time - moves[index].time);
    const runtime::CornerTurn* corner = turnAt(rail, keyTime);
    pose.forward = corner != nullptr ? sampleOf(*corner, corner->directions, keyTime) : directionAt(rail, place);
    pose.up = corner != nullptr ? sampleOf(*corner, corner->ups, keyTime) : upAt(rail, place);
}

const PlayerAction& BuiltSubject::actionAt(double time) const {
    static const PlayerAction idle;
    const auto next = std::ranges::upper_bound(playedActions(), clock.worldAt(time) + 1e-6, {}, &PlayerAction::time);
    return next == playedActions().begin() ? idle : *(next - 1);
}

std::size_t BuiltSubject::teleportsBy(double time) const {
    const double world = clock.worldAt(time);
    const auto hasRespawned = [&](const PlayerAction& action) { return action.respawn && action.time <= world + 1e-6; };
    return jumpsBy(time) + static_cast<std::size_t>(std::ranges::count_if(playedActions(), hasRespawned));
}

runtime::SubjectPose BuiltSubject::poseAt(double time) const {
    const double world = clock.worldAt(time);
    const runtime::Mark mark = blocking->markAt(world);
    runtime::SubjectPose pose{mark.position, mark.yaw, source->aimHeight, source->height};
    if (aimBone) {
        const Vec3 bone =
            aimBone->solve(character->asset->skeleton, body.animated ? body.animated->animation(time) : ClipMix())
                .front()
                .origin;
        pose.aimAtBone(runtime::rotationOf({mark.yaw, blocking->pitchAt(world), 0}) *
                       character->placement.toWorld(bone));
    }
    return pose;
}

runtime::LookInput BuiltSubject::lookAt(double time) const {
    time = clock.worldAt(time);
    if (blocking->recording)
        return blocking->recording->lookAt(time);
    const auto next = std::ranges::upper_bound(look, time, {}, &LookKey::time);
    const LookKey last = next == look.begin() ? LookKey() : *(next - 1);
    if (next == look.end() || next->time <= last.time)
        return {last.yaw, last.pitch};
    const double share = std::max(time - last.time, 0.0) / (next->time - last.time);
    return {last.yaw + share * (next->yaw - last.yaw), last.pitch + share * (next->pitch - last.pitch)};
}

Range BuiltSubject::spanOfMove(std::size_t index) const {
    const auto move = static_cast<std::size_t>(std::ranges::find(moveOrder, index) - moveOrder.begin()) + 1;
    const std::vector<runtime::Move>& moves = blocking->moves;
    if (move == moves.size())
        return {source->moves[index].time, source->moves[index].time};
    const double next = move + 1 < moves.size() ? moves[move + 1].time : infinity;
    return {clock.screenAt(moves[move].time), clock.screenAt(std::min(blocking->endOf(move), next))};
}

BodyPoints BuiltSubject::bodyPointsAt(double time) const {
    if (character)
        return railwright::bodyPointsAt(character->shape, body, time);
    return blocking->node ? blocking->node->bodyPointsAt(clock.worldAt(time)) : BodyPoints();
}

std::optional<double> BuiltSubject::lastAction() const {
    constexpr double secondsOnMark = 1;
    const Shared<BuiltRail>& last = blocking->rails.back();
    double end =
        blocking->moves.size() > 1 ? blocking->moves.back().time + (last ? last->tables.duration : secondsOnMark) : 0;
    for (const runtime::PlayedClip& clip : clips)
        end = std::max(end, clip.time + clip.duration);
    return end > 0 ? std::optional(end) : std::nullopt;
}

double BuiltSubject::busyUntil() const {
    return std::max(
        {rail ? rail->tables.duration : 0, lastAction().value_or(0), blocking->node ? blocking->node->duration() : 0});
}

} // namespace railwright
