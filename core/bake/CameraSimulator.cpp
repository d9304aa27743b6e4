#include "core/bake/CameraSimulator.h"

#include "core/scene/Shapes.h"

#include <railwright/Rig.h>
#include <utility>

namespace railwright {

namespace {

/// Adds to `crossed` every object that a line segment passes through and that is not yet listed, at full opacity.
void addCrossed(std::vector<Faded>& crossed, const SceneSnapshot& obstacles, Vec3 from, Vec3 to) {
    obstacles.firstHitWhere(Ray::between(from, to), [&](const Hit& hit) {
        const Faded object{hit.owner, hit.part, hit.object};
        if (std::ranges::none_of(crossed, [&](const Faded& other) { return other.is(object); }))
            crossed.push_back(object);
        return false;
    });
}

} // namespace

void CameraSimulator::fadeOccluders(const SceneSnapshot& obstacles, Vec3 eye, const runtime::SubjectPose& subject,
                                    double seconds) {
    const Fade& fade = m_camera.source->fade;
    std::vector<Faded> crossed;
    for (const Vec3 part : {aimPoint(subject), middleOf(subject)})
        addCrossed(crossed, obstacles, eye, part);
    const auto among = [](const std::vector<Faded>& list, const Faded& object) {
        return std::ranges::any_of(list, [&](const Faded& other) { return other.is(object); });
    };
    for (const Faded& object : crossed)
        if (!among(m_occluders, object))
            m_occluders.push_back(object);
    // An object that blocks the view in the first frame starts fully faded.
    const double change = seconds > 0 && fade.seconds > 0 ? (1 - fade.opacity) * seconds / fade.seconds : 1;
    for (Faded& object : m_occluders)
        object.opacity = std::clamp(object.opacity + (among(crossed, object) ? -change : change), fade.opacity, 1.0);
    std::erase_if(m_occluders, [](const Faded& object) { return object.opacity >= 1 - 1e-9; });
}

bool CameraSimulator::subjectHasJumped(double clock) {
    std::size_t moves = 0;
    if (m_camera.subject && (m_camera.source->needsSubject() || m_camera.source->collides()))
        moves += m_camera.subject->blocking->moveAt(clock);
    for (const auto& member : m_camera.group)
        moves += member->blocking->moveAt(clock);
    return std::exchange(m_movesMade, moves).value_or(moves) != moves;
}

void CameraSimulator::restart() {
    m_state = {};
    m_occluders.clear();
    m_movesMade.reset();
}

template <class PoseOf>
BakedFrame CameraSimulator::stepRig(runtime::RigInput input, const SceneSnapshot& scenery, double seconds,
                                    const PoseOf& poseOf) {
    const Camera& camera = *m_camera.source;
    m_group.clear();
    for (const auto& member : m_camera.group)
        m_group.push_back(poseOf(*member));
    m_targetPoints.resize(m_camera.targets.size());
    for (std::size_t index = 0; index < m_targetPoints.size(); ++index)
        m_targetPoints[index] =
            m_camera.targets[index] ? aimPoint(poseOf(*m_camera.targets[index])) : m_camera.keys->targets[index].point;
    const runtime::SubjectPose& subject = input.subject =
        m_camera.subject ? poseOf(*m_camera.subject) : runtime::SubjectPose();
    input.aspect = m_camera.aspect;
    input.group = m_group.data();
    input.groupSize = m_group.size();
    input.targetPoints = m_targetPoints.data();
    const runtime::Frame frame = runtime::step(m_camera.rig, m_state, input, seconds);
    if (camera.fadesOccluders())
        fadeOccluders(scenery, frame.position, subject, seconds);

    BakedFrame baked{frame,
                     {camera.id, m_state.ideal, m_state.spring.position, m_state.collision.contact,
                      camera.fade.distance, m_occluders}};
    if (camera.fade.distance > 0 && m_camera.subject) {
        if (const double opacity = nearOpacity(gapToFigure(subject, frame.position), camera.fade.distance); opacity < 1)
            baked.notes.faded.push_back({refTo(*m_camera.subject->source), 0, camera.subject, opacity});
    }
    return baked;
}

BakedFrame CameraSimulator::step(double clock, double railTime, double seconds, bool waiting) {
    const bool afresh = subjectHasJumped(clock);
    if (afresh) {
        m_state = {};
        m_occluders.clear();
        seconds = 0;
    }
    const SceneSnapshot scenery = m_camera.scenery ? m_camera.scenery->at(clock) : SceneSnapshot();
    const SceneSnapshot withSolids =
        m_camera.solids ? scenery.with(m_camera.solids->movingAt(clock, refTo(*m_camera.subject->source)))
                        : SceneSnapshot();
    const SceneSnapshot* obstacles = m_camera.solids ? &withSolids : &scenery;
    runtime::RigInput input{.time = railTime, .world = m_camera.scenery ? obstacles : nullptr, .waiting = waiting};
    if (m_camera.source->bodyHas(BodyTrait::TakesLook)) {
        const runtime::LookInput before = m_camera.subject->lookAt(clock - seconds);
        const runtime::LookInput now = m_camera.subject->lookAt(clock);
        input.look = {now.yaw - before.yaw, now.pitch - before.pitch};
    }
    BakedFrame baked =
        stepRig(input, scenery, seconds, [&](const BuiltSubject& subject) { return subject.poseAt(clock); });
    baked.frame.cut = afresh;
    return baked;
}

BakedFrame CameraSimulator::startOn(const BuiltSubject& player, const runtime::SubjectPose& pose, double railTime,
                                    const SceneSnapshot& obstacles) {
    restart();
    return stepRig({.time = railTime, .world = &obstacles}, obstacles, 0,
                   [&](const BuiltSubject& subject) { return &subject == &player ? pose : subject.poseAt(0); });
}

} // namespace railwright
