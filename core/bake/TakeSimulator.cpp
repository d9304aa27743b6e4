#include "core/bake/TakeSimulator.h"

namespace railwright {

TakeSimulator::TakeSimulator(const BuiltSequence& sequence)
    : m_sequence(sequence.source), m_shotStarts(m_sequence->starts()), m_stage(sequence.scenery, sequence.clock),
      m_driver(driverOf(sequence)), m_aspect(sequence.settings->aspect.ratio()) {
    for (const Event& event : sequence.source->events)
        if (event.shakeStrength > 0)
            m_impulses.push_back(
                {event.shakePosition, event.shakeStrength, event.shakeRadius, event.shakeDuration, event.time});
}

TakeSimulator::TakeSimulator(const BuiltDirector& director)
    : m_cameras(director.cameras), m_rules(director.rules), m_stage(director.scenery), m_driver(driverOf(director)),
      m_aspect(director.settings->aspect.ratio()) {
    if (director.recording && director.recording->replayedState)
        m_replay = director.recording;
    else
        m_driver.zones()->setState(director.source->state, true);
}

runtime::Driver TakeSimulator::driverOf(const BuiltSequence& sequence) {
    const std::vector<double> starts = sequence.source->starts();
    std::vector<runtime::RunningCamera> cameras;
    std::vector<runtime::ScheduledShot> shots;
    std::map<Id, runtime::CameraId> indices;
    for (std::size_t index = 0; index < sequence.cameras.size(); ++index) {
        const Shared<BuiltCamera>& camera = sequence.cameras[index];
        const auto [found, isNew] = indices.try_emplace(camera->source->id, cameras.size());
        if (isNew) {
            m_cameras.push_back(camera);
            cameras.push_back(m_stage.add(*camera));
        }
        const Shot& shot = sequence.source->shots[index];
        shots.push_back({{found->second, starts[index], shot.blend, shot.curve, shot.route}, shot.start});
    }
    return {cameras, shots};
}

runtime::Driver TakeSimulator::driverOf(const BuiltDirector& director) {
    std::vector<runtime::RunningCamera> cameras;
    cameras.reserve(m_cameras.size());
    for (const Shared<BuiltCamera>& camera : m_cameras)
        cameras.push_back(m_stage.add(*camera));
    return {std::move(cameras), *m_rules, m_stage.addPlayer(director.subject)};
}

DirectorNotes TakeSimulator::directorNotes(const runtime::DirectedFrame& shown, double time) const {
    const runtime::CameraChange& change = m_driver.director().latest();
    return {builtOf(change.camera).source->id,
            shown.outgoing ? builtOf(*shown.outgoing).source->id : 0,
            m_driver.zones()->zone(),
            change.blend,
            time - m_driver.startOf(change.camera),
            time - m_driver.startOf(shown.outgoing.value_or(change.camera))};
}

void TakeSimulator::followReplay(const RecordedMotion& replay, double time) {
    const double soon = time + 0.5 / replay.fps;
    if (soon > replay.start && !std::exchange(m_replayHasStarted, true))
        m_driver.reset();
    m_driver.zones()->setState(replay.replayedState.value_or(""), soon > replay.stateFrom);
}

BakedFrame TakeSimulator::operator()(double time, double seconds) {
    if (m_replay)
        followReplay(*m_replay, time);
    m_stage.setTime(time, seconds);
    const runtime::DirectedFrame shown = m_driver.step(m_stage, time, seconds, m_aspect);
    BakedFrame baked{shown.frame,
                     notesOf(builtOf(shown.camera), m_driver.camera(shown.camera), m_driver.fading(), m_stage)};
    baked.notes.steered = baked.notes.steered || m_driver.steered();
    if (m_rules)
        baked.notes.director = directorNotes(shown, time);
    if (m_sequence) {
        const std::size_t shot = partAt(m_shotStarts, time + runtime::sameInstant);
        baked.frame.black = m_sequence->shots[shot].blackAt(time - m_shotStarts[shot]);
        baked.frame.timeScale = m_stage.clock().rateAt(time);
    }
    for (const runtime::Impulse& impulse : m_impulses) {
        if (const double share = impulse.shareAt(baked.frame.position, time); share > 0) {
            impulse.shake(baked.frame, share, time, nullptr);
            baked.notes.jolted = true;
        }
    }
    return baked;
}

} // namespace railwright
