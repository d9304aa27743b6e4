#include "widgets/workspace/Playback.h"

#include "widgets/controls/Stopwatch.h"
#include "widgets/workspace/Workspace.h"

namespace railwright {

Playback::Playback(Workspace& workspace) : m_workspace(workspace) {
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(4);
    connect(&m_ticker, &QTimer::timeout, this, &Playback::tick);
}

void Playback::restartClock(double time) {
    m_clockTime = time;
    m_clock.start();
}

void Playback::seek(double seconds) {
    EditorState next = m_workspace.state();
    if (next.driving())
        return; // While driving, the rest of the recording does not exist yet, so it cannot be shown.
    next.time = next.onFrame(std::max(seconds, 0.0));
    restartClock(next.time);
    m_workspace.publish(std::move(next));
}

void Playback::stepFrames(int frames) {
    setPlaying(false);
    seek(m_workspace.state().time + frames / m_workspace.state().project().settings->fps);
}

void Playback::setPlaying(bool playing) {
    EditorState next = m_workspace.state();
    next.playing = playing;
    const auto [start, end] = next.range.value_or(Span{0, next.duration()});
    if (playing && (next.time >= end - 1e-9 || next.time < start) && !next.driving())
        next.time = start;
    restartClock(next.time);
    m_workspace.publish(std::move(next));
}

void Playback::setLooping(bool looping) {
    EditorState next = m_workspace.state();
    next.looping = looping;
    m_workspace.publish(std::move(next));
}

void Playback::setRange(std::optional<Span> range) {
    EditorState next = m_workspace.state();
    const auto inTake = [&](double time) { return next.onFrame(std::clamp(time, 0.0, next.duration())); };
    if (range)
        range = Span{inTake(range->start), inTake(range->end)};
    next.range = range && range->end > range->start ? range : std::nullopt;
    m_workspace.publish(std::move(next));
}

void Playback::setRecording(Shared<RecordedMotion> recording) {
    EditorState next = m_workspace.state();
    if (recording == next.whole->recording)
        return;
    next.replayed.reset();
    next.playing = recording != nullptr;
    next.time = 0;
    next.range.reset();
    restartClock(0);
    m_workspace.setRecording(std::move(recording), std::move(next));
}

void Playback::follow(const EditorState& before, EditorState& next) {
    if (next.active != before.active || (next.range && next.range->end > next.duration() + 1e-6))
        next.range.reset();
    if (next.active != before.active && next.time != before.time)
        restartClock(next.time);
    const double fps = next.project().settings->fps;
    next.time = std::min(next.time, (LazyTake::frameCount(next.duration(), fps) - 1) / fps);
    next.playing = next.playing && next.duration() > 0;
    if (!next.playing)
        m_ticker.stop();
    else if (!m_ticker.isActive())
        m_ticker.start();
}

void Playback::tick() {
    EditorState next = m_workspace.state();
    const auto [start, end] = next.range.value_or(Span{0, next.duration()});
    const double fps = next.project().settings->fps;
    double time = m_clockTime + restartStopwatch(m_clock);
    if (time >= end) {
        next.playing = next.looping && !next.driving();
        time = next.playing ? start + runtime::wrap(time - start, end - start)
                            : (LazyTake::frameCount(end, fps) - 1) / fps;
    }
    m_clockTime = time;
    next.time = std::floor(time * fps + 1e-6) / fps;
    Q_EMIT advancing(next.time);
    if (next.time != m_workspace.state().time || !next.playing)
        m_workspace.publish(std::move(next));
}

} // namespace railwright
