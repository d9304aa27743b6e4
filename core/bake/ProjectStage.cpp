#include "core/bake/ProjectStage.h"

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
        if (camera.source->collides())
            m_members[id] = {camera.subject, camera.scenery, camera.solids};
    }
    for (const Shared<BuiltSubject>& member : camera.group)
        watched.group.push_back(idOf(member));
    for (const Shared<BuiltSubject>& target : camera.targets)
        watched.targets.push_back(target ? std::optional(idOf(target)) : std::nullopt);
    return {camera.rig, std::move(watched), camera.source->remembers()};
}

runtime::SubjectId ProjectStage::addPlayer(const Shared<BuiltSubject>& player) {
    return m_player.emplace(idOf(player));
}

runtime::SubjectPose ProjectStage::poseOf(runtime::SubjectId subject) {
    return m_members[subject].subject->poseAt(m_time);
}

std::size_t ProjectStage::teleportsOf(runtime::SubjectId subject) {
    return m_members[subject].subject->blocking->moveAt(m_time);
}

runtime::LookInput ProjectStage::lookAround(runtime::SubjectId subject, double seconds) {
    const BuiltSubject& looker = *m_members[m_player.value_or(subject)].subject;
    const runtime::LookInput before = looker.lookAt(m_time - seconds);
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
