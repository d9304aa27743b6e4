#include "core/bake/LazyTake.h"

namespace railwright {

double LazyTake::Reel::framesShortOf(double seconds) const {
    return frameCount(std::min(seconds, take.duration) - start, take.fps) - static_cast<double>(take.frames.size());
}

void LazyTake::Reel::bakeTo(double seconds) {
    std::vector<runtime::Frame>& frames = take.frames;
    for (auto left = static_cast<std::int64_t>(framesShortOf(seconds)); left > 0; --left) {
        const double time = static_cast<double>(frames.size()) / take.fps;
        Moment moment = stepper(start + time, frames.empty() ? 0 : 1 / take.fps);
        moment.frame.time = time;
        moment.frame.rotation = signedLike(moment.frame.rotation, frames.empty() ? Quat() : frames.back().rotation);
        frames.push_back(moment.frame);
        notes.push_back(std::move(moment.notes));
    }
}

runtime::Frame LazyTake::Reel::frameAt(double seconds) {
    bakeTo(takeTime(take, seconds));
    runtime::Frame frame = runtime::frameAt(take, takeTime(take, seconds) - start);
    frame.time += start;
    return frame;
}

const FrameNotes& LazyTake::Reel::notesAt(double seconds) {
    bakeTo(seconds);
    const double index = std::clamp((seconds - start) * take.fps + 1e-6, 0.0, static_cast<double>(notes.size() - 1));
    return notes[static_cast<std::size_t>(index)];
}

LazyTake::LazyTake(double fps, double duration, bool loop, Stepper stepper)
    : m_unstarted(stepper), m_baked{std::move(stepper), {fps, duration, loop, {}}} {}

/// Whoever is waiting holds the queue, so a thread that bakes slice after slice cannot keep the lock from it.
std::unique_lock<std::mutex> LazyTake::turn() const {
    const std::scoped_lock next(m_queue);
    return std::unique_lock(m_mutex);
}

/// The last frame of a loop is at or past its duration, and has notes of its own.
double LazyTake::timeWithin(double seconds) const {
    return seconds < duration() + 1 / m_baked.take.fps ? std::max(seconds, 0.0) : takeTime(m_baked.take, seconds);
}

LazyTake::Reel& LazyTake::reelToGlimpse(double seconds) const {
    const double time = std::min(takeTime(m_baked.take, seconds), duration());
    if (m_baked.framesShortOf(time) <= mostFramesInGlimpse)
        return m_baked;
    const double start = snapped(std::max(time - runUp, 0.0), 1 / m_baked.take.fps);
    if (!m_glimpsed.stepper || start < m_glimpsed.start || m_glimpsed.framesShortOf(start) > 0)
        m_glimpsed = {m_unstarted, {m_baked.take.fps, duration(), loop(), {}}, start};
    return m_glimpsed;
}

runtime::Frame LazyTake::at(double seconds) const {
    const auto lock = turn();
    return m_baked.frameAt(seconds);
}

FrameNotes LazyTake::notesAt(double seconds) const {
    const auto lock = turn();
    return m_baked.notesAt(timeWithin(seconds));
}

Moment LazyTake::glimpse(double seconds) const {
    const auto lock = turn();
    Reel& reel = reelToGlimpse(seconds);
    return {reel.frameAt(seconds), reel.notesAt(takeTime(reel.take, seconds))};
}

std::vector<runtime::Frame> LazyTake::trailTo(double seconds) const {
    const auto lock = turn();
    Reel& reel = reelToGlimpse(seconds);
    const double end = reel.frameAt(seconds).time - reel.start;
    const std::vector<runtime::Frame>& frames = reel.take.frames;
    const auto first = std::ranges::lower_bound(frames, end - runUp - 1e-9, {}, &runtime::Frame::time);
    std::vector trail(first, std::ranges::upper_bound(first, frames.end(), end + 1e-9, {}, &runtime::Frame::time));
    for (runtime::Frame& frame : trail)
        frame.time += reel.start;
    return trail;
}

const runtime::Take& LazyTake::whole(const Progress& progress) const {
    constexpr double framesInSlice = 128;
    const double count = frameCount(duration(), m_baked.take.fps);
    for (double left = count; left > 0;) {
        progress.mayGoOn();
        const auto lock = turn();
        m_baked.take.frames.reserve(static_cast<std::size_t>(count));
        m_baked.notes.reserve(static_cast<std::size_t>(count));
        m_baked.bakeTo((static_cast<double>(m_baked.notes.size()) + framesInSlice) / m_baked.take.fps);
        left = m_baked.framesShortOf(duration());
        progress.reach(1 - left / count);
    }
    return m_baked.take;
}

const std::vector<FrameNotes>& LazyTake::allNotes() const {
    std::ignore = whole();
    return m_baked.notes;
}

} // namespace railwright
