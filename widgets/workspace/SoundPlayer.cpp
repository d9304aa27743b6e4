#include "widgets/workspace/SoundPlayer.h"

#include "widgets/controls/Text.h"

namespace railwright {

namespace {

std::int64_t sampleAt(double seconds) {
    return std::llround(seconds * Soundtrack::rate);
}

} // namespace

SoundPlayer::SoundPlayer(Workspace& workspace, Opener open) : m_workspace(workspace), m_open(std::move(open)) {
    m_feeder.setInterval(20);
    connect(&m_feeder, &QTimer::timeout, this, &SoundPlayer::feed);
    connect(&workspace, &Workspace::changed, this, &SoundPlayer::follow);
}

bool SoundPlayer::hasSpeaker() {
    try {
        if (const Opener open = std::exchange(m_open, nullptr))
            m_speaker = open();
    } catch (const Error& error) {
        Q_EMIT m_workspace.informed("Sound cannot be played, because " + qs(error.cause()) +
                                    ". It still goes into a video.");
    }
    return m_speaker != nullptr;
}

void SoundPlayer::follow(const EditorState& before, const EditorState& after) {
    const Shared<Sequence> sequence = after.driving() ? nullptr : find(after.project().sequences, after.active);
    m_soundtrack = sequence ? Soundtrack(*sequence, after.sounds) : Soundtrack();
    const bool playing = after.playing && !m_soundtrack.empty() && hasSpeaker();

    // The playhead follows the wall clock too, so the two part only at a seek or at the end of a loop.
    const double slack = 0.1 + 1 / after.project().settings->fps;
    const bool jumped =
        m_feeder.isActive() && after.time != before.time &&
        (after.time < before.time ||
         std::abs(m_startTime + static_cast<double>(m_clock.elapsed()) / 1000 - after.time) > slack + 0.2);
    if (playing != m_feeder.isActive() || jumped) {
        m_speaker->discard();
        m_feeder.stop();
    }
    if (playing && !m_feeder.isActive()) {
        m_next = sampleAt(m_startTime = after.time);
        m_clock.start();
        m_feeder.start();
        feed();
    } else if (!after.playing && !before.playing && after.time != before.time && after.active == before.active &&
               !m_soundtrack.empty() && hasSpeaker()) {
        playMoment(after.time);
    }
}

void SoundPlayer::feed() {
    constexpr double secondsAhead = 0.25;
    const EditorState& state = m_workspace.state();
    const double now = m_startTime + static_cast<double>(m_clock.elapsed()) / 1000;
    if (m_speaker->queued() == 0) // After a stall, the sound skips ahead to stay with the picture.
        m_next = std::max(m_next, sampleAt(now));
    const std::int64_t last = sampleAt(std::min(now + secondsAhead, state.range ? state.range->end : state.duration()));
    if (last > m_next)
        m_next += static_cast<std::int64_t>(
            m_speaker->write(m_soundtrack.mix(m_next, static_cast<std::size_t>(last - m_next))));
}

void SoundPlayer::playMoment(double time) {
    constexpr std::size_t length = Soundtrack::rate / 12;
    constexpr std::size_t fade = Soundtrack::rate / 200; // Without it, each moment starts and ends with a click.
    if (m_speaker->queued() > length / 2)
        return;
    std::vector<StereoSample> moment = m_soundtrack.mix(sampleAt(time), length);
    for (std::size_t index = 0; index < fade; ++index)
        for (const std::size_t at : {index, length - 1 - index})
            for (std::int16_t& level : moment[at])
                level = static_cast<std::int16_t>(level * static_cast<double>(index) / fade);
    m_speaker->write(moment);
}

} // namespace railwright
