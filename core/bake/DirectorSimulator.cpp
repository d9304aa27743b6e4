#include "core/bake/DirectorSimulator.h"

#include <utility>

namespace railwright {

DirectorSimulator::DirectorSimulator(const BuiltDirector& director)
    : m_rules(director.rules), m_subject(director.subject), m_chooser(*m_rules),
      m_aspect(director.settings->aspect.ratio()), m_scenery(director.scenery) {
    for (const auto& camera : director.cameras)
        m_cameras.push_back({camera->source, CameraSimulator(*camera)});
    const std::string& tried = director.source->state;
    m_chooser.setState(director.recording ? director.recording->replayedState.value_or(tried) : tried, true);
}

const BakedFrame& DirectorSimulator::stepCamera(runtime::CameraId id, double time, double seconds) {
    RunningCamera& camera = m_cameras[id];
    const std::size_t last = std::exchange(camera.steppedIn, m_frame);
    if (last == m_frame)
        return camera.latest;
    const bool ranBefore = last + 1 == m_frame;
    if (!ranBefore)
        camera.simulator.restart();
    if (!(std::exchange(camera.shown, m_chooser.director().shows(id)) && ranBefore) && camera.source->hasOwnClock())
        camera.start = time;
    return camera.latest = camera.simulator.step(time, time - camera.start, ranBefore ? seconds : 0, !camera.shown);
}

BakedFrame DirectorSimulator::step(double time, double seconds) {
    ++m_frame;
    m_chooser.choose(time, aimPoint(m_subject->poseAt(time)));
    for (runtime::CameraId id = 0; id < m_cameras.size(); ++id)
        if (m_cameras[id].source->remembers())
            stepCamera(id, time, seconds);
    const SceneSnapshot world = m_scenery ? m_scenery->at(time) : SceneSnapshot();
    const runtime::DirectedFrame shown = m_chooser.director().step(
        time, m_aspect,
        [&](runtime::CameraId id) {
            return runtime::AimedFrame{stepCamera(id, time, seconds).frame, m_cameras[id].simulator.target()};
        },
        &world);
    const runtime::CameraChange& change = m_chooser.director().latest();
    const RunningCamera& live = m_cameras[change.camera];
    const RunningCamera& outgoing = m_cameras[shown.outgoing.value_or(change.camera)];
    BakedFrame baked{shown.frame, m_cameras[shown.camera].latest.notes};
    baked.notes.director = {live.source->id,   shown.outgoing ? outgoing.source->id : 0,
                            m_chooser.zone(),  change.blend,
                            time - live.start, time - outgoing.start};
    return baked;
}

void extendShots(std::vector<DirectedShot>& shots, double time, const DirectorNotes& notes) {
    if (!shots.empty())
        shots.back().duration = time - shots.back().start;
    if (shots.empty() || shots.back().camera != notes.live)
        shots.push_back({notes.live, time, 0, notes.blend});
}

std::vector<DirectedShot> shotsOf(const LazyTake& take) {
    const std::vector<runtime::Frame>& frames = take.bakeAll().frames;
    const std::vector<FrameNotes>& notes = take.allNotes();
    std::vector<DirectedShot> shots;
    for (std::size_t index = 0; index < frames.size(); ++index)
        extendShots(shots, std::min(frames[index].time, take.duration()), notes[index].director);
    return shots;
}

} // namespace railwright
