#include "core/bake/SequenceSimulator.h"

#include <utility>

namespace railwright {

SequenceSimulator::SequenceSimulator(const BuiltSequence& sequence)
    : m_cursor(addCameras(sequence)), m_director(m_cursor.start()), m_aspect(sequence.settings->aspect.ratio()),
      m_scenery(sequence.scenery) {
    for (const Event& event : sequence.source->events)
        if (event.shakeStrength > 0)
            m_impulses.push_back(
                {event.shakePosition, event.shakeStrength, event.shakeRadius, event.shakeDuration, event.time});
}

std::vector<runtime::CameraChange> SequenceSimulator::addCameras(const BuiltSequence& sequence) {
    const std::vector<double> starts = sequence.source->starts();
    std::vector<runtime::CameraChange> changes;
    std::map<Id, runtime::CameraId> shared;
    for (std::size_t index = 0; index < sequence.cameras.size(); ++index) {
        // A camera that rides by time or has keys starts again in each shot. Any other camera moves the same way
        // whichever shot shows it, so its shots share one copy.
        const Shot& shot = sequence.source->shots[index];
        const Camera& camera = *sequence.cameras[index]->source;
        const runtime::CameraId id =
            camera.hasOwnClock() ? m_cameras.size() : shared.try_emplace(camera.id, m_cameras.size()).first->second;
        if (id == m_cameras.size()) {
            m_cameras.push_back(
                {CameraSimulator(*sequence.cameras[index]), camera.hasOwnClock() ? starts[index] - shot.start : 0});
            if (camera.remembers())
                m_withMemory.push_back(id);
        }
        m_cameras[id].lastShot = index;
        changes.push_back({id, starts[index], shot.blend, shot.curve, shot.route});
    }
    return changes;
}

const BakedFrame& SequenceSimulator::stepCamera(runtime::CameraId id, double time, double seconds) {
    RunningCamera& camera = m_cameras[id];
    if (std::exchange(camera.steppedTo, time) != time)
        camera.latest = camera.simulator.step(time, time - camera.railStart, seconds);
    return camera.latest;
}

BakedFrame SequenceSimulator::step(double time, double seconds) {
    m_cursor.advance(m_director, time);
    for (const runtime::CameraId id : m_withMemory)
        if (m_cameras[id].lastShot > m_cursor.shot())
            stepCamera(id, time, seconds);
    const SceneSnapshot world = m_scenery ? m_scenery->at(time) : SceneSnapshot();
    const runtime::DirectedFrame shown = m_director.step(
        time, m_aspect,
        [&](runtime::CameraId id) {
            return runtime::AimedFrame{stepCamera(id, time, seconds).frame, m_cameras[id].simulator.target()};
        },
        &world);
    BakedFrame baked{shown.frame, m_cameras[shown.camera].latest.notes};
    for (const runtime::Impulse& impulse : m_impulses) {
        if (impulse.sizeAt(baked.frame.position, time) > 0) {
            baked.frame.rotation = baked.frame.rotation * impulse.rotationAt(baked.frame.position, time);
            baked.notes.jolted = true;
        }
    }
    return baked;
}

} // namespace railwright
