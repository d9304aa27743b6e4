#include "core/bake/Performer.h"

#include "core/scene/Shapes.h"

#include <railwright/Rig.h>

namespace railwright {

namespace {

/// Every object that a line passes through, fully opaque.
void addCrossed(std::vector<Faded>& crossed, const Obstacles& obstacles, Vec3 from, Vec3 to) {
    obstacles.firstHitWhere(from, to, [&](const Hit& hit) {
        const Faded object{hit.owner, hit.part, hit.object};
        if (std::ranges::none_of(crossed, [&](const Faded& other) { return other.is(object); }))
            crossed.push_back(object);
        return false;
    });
}

double gapTo(const runtime::SubjectPose& subject, Vec3 eye) {
    const double radius = figureRadius(subject.height);
    return distance(eye, subject.position +
                             worldUp * std::clamp(eye.y - subject.position.y, radius, subject.height - radius)) -
           radius;
}

} // namespace

void Performer::fadeOccluders(Vec3 eye, const runtime::SubjectPose& subject, double seconds) {
    const Fade& fade = m_camera.source->fade;
    std::vector<Faded> crossed;
    for (const Vec3 part : {aimPoint(subject), runtime::stages::middleOf(subject)})
        addCrossed(crossed, *m_camera.obstacles, eye, part);
    const auto among = [](const std::vector<Faded>& list, const Faded& object) {
        return std::ranges::any_of(list, [&](const Faded& other) { return other.is(object); });
    };
    for (const Faded& object : crossed)
        if (!among(m_occluders, object))
            m_occluders.push_back(object);
    // What is in the way from the start is faded from the start.
    const double change = seconds > 0 && fade.seconds > 0 ? (1 - fade.opacity) * seconds / fade.seconds : 1;
    for (Faded& object : m_occluders)
        object.opacity = std::clamp(object.opacity + (among(crossed, object) ? -change : change), fade.opacity, 1.0);
    std::erase_if(m_occluders, [](const Faded& object) { return object.opacity >= 1 - 1e-9; });
}

Moment Performer::step(double clock, double railTime, double seconds) {
    const Camera& camera = *m_camera.source;
    m_group.clear();
    for (const auto& member : m_camera.group)
        m_group.push_back(member->poseAt(clock));
    const runtime::SubjectPose subject = m_camera.subject ? m_camera.subject->poseAt(clock) : runtime::SubjectPose();
    const runtime::Frame frame = runtime::step(
        m_camera.rig, m_state,
        {railTime, m_camera.aspect, subject, m_camera.obstacles.get(), m_group.data(), m_group.size()}, seconds);

    if (camera.fadesOccluders())
        fadeOccluders(frame.position, subject, seconds);
    Moment moment{frame,
                  {camera.id, m_state.ideal, m_state.spring.position, m_state.collision.contact, camera.fade.distance,
                   m_occluders}};
    if (camera.fade.distance > 0 && m_camera.subject) {
        if (const double opacity = nearOpacity(gapTo(subject, frame.position), camera.fade.distance); opacity < 1)
            moment.notes.faded.push_back({refTo(*m_camera.subject->source), 0, camera.subject, opacity});
    }
    return moment;
}

} // namespace railwright
