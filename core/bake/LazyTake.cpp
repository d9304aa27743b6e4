#include "core/bake/LazyTake.h"

namespace railwright {

LazyTake::LazyTake(double fps, double duration, bool loop, Stepper stepper)
    : m_stepper(std::move(stepper)), m_take{fps, duration, loop, {}} {}

void LazyTake::bakeTo(double seconds) const {
    const auto count = static_cast<std::size_t>(frameCount(std::min(seconds, duration()), m_take.fps));
    std::vector<runtime::Frame>& frames = m_take.frames;
    if (frames.empty()) {
        frames.reserve(count);
        m_notes.reserve(count);
    }
    while (frames.size() < count) {
        const double time = static_cast<double>(frames.size()) / m_take.fps;
        auto [frame, notes] = m_stepper(time, frames.empty() ? 0 : 1 / m_take.fps);
        frame.time = time;
        frame.rotation = signedLike(frame.rotation, frames.empty() ? runtime::Quat() : frames.back().rotation);
        frames.push_back(frame);
        m_notes.push_back(std::move(notes));
    }
}

runtime::Frame LazyTake::at(double seconds) const {
    const std::scoped_lock lock(m_mutex);
    bakeTo(takeTime(m_take, seconds));
    return frameAt(m_take, seconds);
}

FrameNotes LazyTake::notesAt(double seconds) const {
    const std::scoped_lock lock(m_mutex);
    // The last frame of a loop is at or past its duration, and has notes of its own.
    const double time = seconds < duration() + 1 / m_take.fps ? std::max(seconds, 0.0) : takeTime(m_take, seconds);
    bakeTo(time);
    return m_notes[static_cast<std::size_t>(
        std::min(time * m_take.fps + 1e-6, static_cast<double>(m_notes.size() - 1)))];
}

std::vector<runtime::Frame> LazyTake::between(double from, double to) const {
    const std::scoped_lock lock(m_mutex);
    bakeTo(std::max(to, 0.0));
    const auto first = std::ranges::lower_bound(m_take.frames, from - 1e-9, {}, &runtime::Frame::time);
    return {first, std::ranges::upper_bound(first, m_take.frames.end(), to + 1e-9, {}, &runtime::Frame::time)};
}

const runtime::Take& LazyTake::whole() const {
    const std::scoped_lock lock(m_mutex);
    bakeTo(duration());
    return m_take;
}

} // namespace railwright
