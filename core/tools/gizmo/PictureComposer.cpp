#include "core/tools/gizmo/PictureComposer.h"

#include "core/bake/Pick.h"
#include "core/solve/compose/HoldPoints.h"

namespace railwright {

namespace {

Pixel inPixels(Pixel place, Pixel size) {
    return {place.x * size.x, place.y * size.y};
}

} // namespace

Vec3 PictureComposer::Pin::in(const Shot& shot) const {
    const Shared<BuiltSubject> built = findBuilt(shot.program->subjects, subject);
    const runtime::SubjectPose pose =
        built && built->problem.empty() ? built->poseAt(shot.frame.time) : runtime::SubjectPose();
    return pose.position + turn(worldUp, pose.yaw) * point;
}

std::vector<PictureComposer::Pin>::const_iterator PictureComposer::pinAt(const Shot& shot, Pixel at) const {
    constexpr double reach = 12;
    return std::ranges::find_if(m_pins, [&](const Pin& pin) {
        return length(inPixels(placeOf(shot.frame, pin.in(shot)) - at, shot.size)) < reach;
    });
}

PictureComposer::Pin PictureComposer::surfaceAt(const Shot& shot, Pixel at) {
    constexpr double skyDistance = 50;
    const Pick picked = pick(shot.program->shownBy(shot.notes.camera, shot.frame.time),
                             View::through(shot.frame, shot.size), inPixels(at, shot.size), shot.notes);
    if (!picked.hit)
        return {0, picked.steps.ray.at(skyDistance)};
    const Shared<BuiltSubject> subject = findBuilt(shot.program->subjects, picked.hit->owner.id);
    const runtime::SubjectPose pose = subject ? subject->poseAt(shot.frame.time) : runtime::SubjectPose();
    return {subject ? subject->source->id : 0, turn(worldUp, -pose.yaw) * (picked.hit->position - pose.position)};
}

void PictureComposer::togglePin(const Shot& shot, Pixel at) {
    if (const auto pin = pinAt(shot, at); pin != m_pins.end()) {
        m_pins.erase(pin);
        return;
    }
    if (m_pins.size() == 2)
        m_pins.erase(m_pins.begin());
    m_pins.push_back(surfaceAt(shot, at));
}

void PictureComposer::press(const Shot& shot, Gesture gesture, Pixel at) {
    m_atPress = shot;
    m_gesture = gesture;
    m_pressed = at;
    const auto grabbed = pinAt(shot, at);
    m_grabbed = (grabbed != m_pins.end() ? *grabbed : surfaceAt(shot, at)).in(shot);
    m_held.clear();
    for (auto pin = m_pins.cbegin(); pin != m_pins.end(); ++pin)
        if ((pin != grabbed || gesture != Gesture::Drag) && isInPicture(placeOf(shot.frame, pin->in(shot))))
            m_held.push_back(pin->in(shot));
    // A level camera has the freedom to place two points, and no more.
    if (gesture != Gesture::Orbit && m_held.size() > 1)
        m_held.erase(m_held.begin());
    if (gesture != Gesture::Drag && m_held.empty())
        m_held.push_back(m_grabbed);
    // The shake is added after everything that an edit can set.
    const runtime::Shake& shake = shot.timed.camera->rig.shake;
    if (shake.preset != runtime::ShakePreset::None)
        m_atPress.frame.rotation = shot.frame.rotation * inverse(shakeAt(shake, shot.frame.time - shot.timed.offset));
}

Edit PictureComposer::dragTo(Pixel at) const {
    constexpr double degreesAcross = 200;
    constexpr double doublingsDown = 3;
    const Pixel moved = at - m_pressed;
    const bool travels = canTravel(*m_atPress.timed.camera->source);
    runtime::Frame frame = m_atPress.frame;
    if (m_gesture == Gesture::Drag)
        frame = dragPoint(frame, travels ? m_held : std::vector<Vec3>(), m_grabbed, placeOf(frame, m_grabbed) + moved);
    else if (travels && m_gesture == Gesture::Orbit)
        frame = orbitPoints(frame, m_held, -moved.x * degreesAcross, -moved.y * degreesAcross / 2);
    else if (travels)
        frame.position = lerp(m_held.front(), frame.position, std::exp2(moved.y * doublingsDown));
    return poseCamera(*m_atPress.program, m_atPress.timed, frame);
}

void PictureComposer::draw(Overlay& overlay, const Shot& shot) const {
    for (const Pin& pin : m_pins) {
        if (const Pixel place = placeOf(shot.frame, pin.in(shot)); isInPicture(place)) {
            overlay.figures.push_back({circle(inPixels(place, shot.size), 7), colours::outline, 4});
            overlay.figures.push_back({circle(inPixels(place, shot.size), 7), colours::currentRail, 2});
            overlay.figures.push_back(
                {circle(inPixels(place, shot.size), 2), colours::outline, 1, colours::currentRail});
        }
    }
}

} // namespace railwright
