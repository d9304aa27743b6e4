#include "core/bake/ProjectStage.h"

#include "core/bake/cast/Figures.h"

namespace railwright {

runtime::SubjectId ProjectStage::idOf(const Shared<BuiltSubject>& subject) {
    const auto id =
        static_cast<runtime::SubjectId>(std::ranges::find(m_members, subject, &Member::subject) - m_members.begin());
    if (id == m_members.size())
        m_members.push_back({subject});
    return id;
}

runtime::RunningCamera ProjectStage::add(const BuiltCamera& camera) {
    runtime::Watched watched;
    if (camera.subject) {
        const runtime::SubjectId id = idOf(camera.subject);
        watched.subject = id;
        Member& member = m_members[id];
        member.scenery = camera.scenery ? camera.scenery : member.scenery;
        member.solids = camera.solids ? camera.solids : member.solids;
        member.tilts = member.tilts || camera.source->tilts();
    }
    for (const Shared<BuiltSubject>& target : camera.lockTargets)
        std::ignore = idOf(target);
    for (const Shared<BuiltSubject>& member : camera.group)
        watched.group.push_back(idOf(member));
    for (const Shared<BuiltSubject>& target : camera.targets)
        watched.targets.push_back(target ? std::optional(idOf(target)) : std::nullopt);
    if (camera.source->converses())
        m_conversation = {camera.script, camera.scenery};
    return {camera.rig, std::move(watched), camera.source->remembers()};
}

runtime::SubjectId ProjectStage::addPlayer(const Shared<BuiltSubject>& player) {
    return m_player.emplace(idOf(player));
}

void ProjectStage::setTime(double time, double seconds) {
    m_time = time;
    m_seconds = seconds;
    for (Member& member : m_members)
        member.pose.reset();
}

runtime::SubjectPose ProjectStage::poseOf(runtime::SubjectId subject) {
    Member& member = m_members[subject];
    if (member.pose)
        return *member.pose;
    runtime::SubjectPose& pose = member.pose.emplace(member.subject->poseAt(m_time));
    if (member.tilts)
        member.subject->blocking->tilt(pose, member.subject->clock.worldAt(m_time));
    member.leapCount += member.leaps.hasLeapt(pose.position, worldSecondsOf(m_seconds)) ? 1 : 0;
    return pose;
}

std::size_t ProjectStage::teleportsOf(runtime::SubjectId subject) {
    std::ignore = poseOf(subject);
    const Member& member = m_members[subject];
    return member.subject->teleportsBy(m_time) + member.leapCount;
}

std::optional<Vec3> ProjectStage::lockOf(runtime::SubjectId subject) {
    const std::string& name = m_members[m_player.value_or(subject)].subject->actionAt(m_time).lockOn;
    for (runtime::SubjectId id = 0; id < size() && !name.empty(); ++id)
        if (m_members[id].subject->source->name == name)
            return aimPoint(poseOf(id));
    return std::nullopt;
}

const runtime::Talk* ProjectStage::talk() {
    auto& [script, scenery, members, world, now] = m_conversation;
    if (members.empty()) {
        // Under a director nobody has begun a conversation, so the player is alone in it, as in a game.
        if (m_player)
            script = {{m_members[*m_player].subject}};
        for (const Shared<BuiltSubject>& member : script.party)
            members.emplace_back(idOf(member), headOf(*member));
    }
    world = scenery->at(m_time);
    now = {.speaker = script.speakerAt(m_time), .world = &world};
    for (const auto& [id, head] : members) {
        const runtime::SubjectPose pose = poseOf(id);
        now.party.add(runtime::Figure::standing(pose.position, pose.yaw, pose.height, head));
        now.number += teleportsOf(id);
    }
    return &now;
}

double ProjectStage::parameter(std::optional<runtime::SubjectId> subject, std::string_view name) {
    const std::optional<runtime::SubjectId> player = m_player ? m_player : subject;
    if (!player)
        return 0;
    const BuiltSubject& played = *m_members[*player].subject;
    if (const Shared<RecordedMotion>& recording = played.blocking->recording;
        recording && recording->parameter.name == name)
        return recording->parameter.value;
    return name == PlayerAction::aimParameter ? played.actionAt(m_time).aim : 0;
}

void ProjectStage::Occluders::occluders(Vec3 from, Vec3 to, runtime::OccluderList& found) const {
    obstacles.firstHitWhere(Ray::between(from, to), [&](const Hit& hit) {
        const auto known =
            std::ranges::find_if(seen, [&](const Faded& each) { return each.covers(hit.owner, hit.part); });
        found.add({static_cast<std::uint64_t>(known - seen.begin()), {}});
        if (known == seen.end())
            seen.push_back({hit.owner, hit.part, hit.object});
        return false;
    });
}

const runtime::World* ProjectStage::occludersAmong(SceneSnapshot obstacles) {
    m_occluders.obstacles = std::move(obstacles);
    return &m_occluders;
}

const runtime::World* ProjectStage::occludersOf(runtime::SubjectId subject) {
    return occludersAmong(m_members[subject].scenery->at(m_time));
}

runtime::LookInput ProjectStage::lookAround(runtime::SubjectId subject, double seconds) {
    const BuiltSubject& looker = *m_members[m_player.value_or(subject)].subject;
    const runtime::LookInput before = looker.lookAt(m_time - (seconds > 0 ? m_seconds : 0));
    const runtime::LookInput now = looker.lookAt(m_time);
    return {now.yaw - before.yaw, now.pitch - before.pitch};
}

const runtime::World* ProjectStage::worldAround(runtime::SubjectId subject) {
    const Member& member = m_members[subject];
    if (!member.scenery)
        return nullptr;
    m_cameraWorld = member.scenery->at(m_time);
    if (member.solids)
        m_cameraWorld = m_cameraWorld.with(member.solids->movingAt(m_time, refTo(*member.subject->source)));
    return &m_cameraWorld;
}

const runtime::World* ProjectStage::worldForBlends() {
    if (m_blendScenery)
        m_blendWorld = m_blendScenery->at(m_time);
    return &m_blendWorld;
}

} // namespace railwright
