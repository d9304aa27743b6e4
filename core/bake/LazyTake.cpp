#include "core/bake/LazyTake.h"

namespace railwright {

BakedFrame LazyTake::bakeFrame(const Stepper& stepper, double fps, double start, std::size_t index, Quat previous) {
    const double time = static_cast<double>(index) / fps;
    BakedFrame baked = stepper(start + time, index == 0 ? 0 : 1 / fps);
    baked.frame.time = time;
    baked.frame.rotation = signedLike(baked.frame.rotation, previous);
    return baked;
}

double LazyTake::BakedRange::framesShortOf(double seconds) const {
    return frameCount(std::min(seconds, take.duration) - start, take.fps) - static_cast<double>(take.frames.size());
}

void LazyTake::BakedRange::bakeTo(double seconds) {
    std::vector<runtime::Frame>& frames = take.frames;
    for (auto left = static_cast<std::int64_t>(framesShortOf(seconds)); left > 0; --left) {
        BakedFrame baked =
            bakeFrame(stepper, take.fps, start, frames.size(), frames.empty() ? Quat() : frames.back().rotation);
        frames.push_back(baked.frame);
        notes.push_back(std::move(baked.notes));
    }
}

runtime::Frame LazyTake::BakedRange::frameAt(double seconds) {
    bakeTo(takeTime(take, seconds));
    runtime::Frame frame = runtime::frameAt(take, takeTime(take, seconds) - start);
    frame.time += start;
    return frame;
}

const FrameNotes& LazyTake::BakedRange::notesAt(double seconds) {
    bakeTo(seconds);
    const double index = std::clamp((seconds - start) * take.fps + 1e-6, 0.0, static_cast<double>(notes.size() - 1));
    return notes[static_cast<std::size_t>(index)];
}

LazyTake::LazyTake(double fps, double duration, bool loop, Stepper stepper, PreviewLimits limits)
    : m_limits(limits), m_unstarted(stepper), m_baked{std::move(stepper), {fps, duration, loop, {}}} {}

/// Locks `m_mutex` fairly. A waiting thread holds `m_queue`, so a thread that bakes slice after slice cannot take the
/// lock again before the waiting thread has had it.
std::unique_lock<std::mutex> LazyTake::lockInTurn() const {
    const std::scoped_lock next(m_queue);
    return std::unique_lock(m_mutex);
}

/// Maps a time into the take, to look up notes. The last frame of a loop is at or past the duration and has its own
/// notes, so times up to that frame are not wrapped.
double LazyTake::timeWithin(double seconds) const {
    return seconds < duration() + 1 / m_baked.take.fps ? std::max(seconds, 0.0) : takeTime(m_baked.take, seconds);
}

LazyTake::BakedRange& LazyTake::rangeToPreview(double seconds) const {
    const double time = std::min(takeTime(m_baked.take, seconds), duration());
    if (m_baked.framesShortOf(time) <= m_limits.mostFrames)
        return m_baked;
    const double start = snapped(std::max(time - m_limits.preRoll, 0.0), 1 / m_baked.take.fps);
    if (!m_previewed.stepper || start < m_previewed.start || m_previewed.framesShortOf(start) > 0)
        m_previewed = {m_unstarted, {m_baked.take.fps, duration(), loop(), {}}, start};
    return m_previewed;
}

bool LazyTake::isBaked() const {
    const auto lock = lockInTurn();
    return m_baked.notes.size() == size();
}

runtime::Frame LazyTake::at(double seconds) const {
    const auto lock = lockInTurn();
    return m_baked.frameAt(seconds);
}

FrameNotes LazyTake::notesAt(double seconds) const {
    const auto lock = lockInTurn();
    return m_baked.notesAt(timeWithin(seconds));
}

BakedFrame LazyTake::preview(double seconds) const {
    const auto lock = lockInTurn();
    BakedRange& range = rangeToPreview(seconds);
    return {range.frameAt(seconds), range.notesAt(takeTime(range.take, seconds))};
}

std::vector<runtime::Frame> LazyTake::trailTo(double seconds) const {
    const auto lock = lockInTurn();
    BakedRange& range = rangeToPreview(seconds);
    const double end = range.frameAt(seconds).time - range.start;
    const std::vector<runtime::Frame>& frames = range.take.frames;
    const auto first = std::ranges::lower_bound(frames, end - trailSeconds - 1e-9, {}, &runtime::Frame::time);
    std::vector trail(first, std::ranges::upper_bound(first, frames.end(), end + 1e-9, {}, &runtime::Frame::time));
    for (runtime::Frame& frame : trail)
        frame.time += range.start;
    return trail;
}

const runtime::Take& LazyTake::bakeAll(const Progress& progress) const {
    constexpr double framesInSlice = 8; // A view waits for one slice each time that it reads the take.
    const double count = frameCount(duration(), m_baked.take.fps);
    for (double left = count; left > 0;) {
        progress.throwIfCancelled();
        const auto lock = lockInTurn();
        m_baked.take.frames.reserve(static_cast<std::size_t>(count));
        m_baked.notes.reserve(static_cast<std::size_t>(count));
        m_baked.bakeTo((static_cast<double>(m_baked.notes.size()) + framesInSlice) / m_baked.take.fps);
        left = m_baked.framesShortOf(duration());
        progress.report(1 - left / count);
    }
    return m_baked.take;
}

const std::vector<FrameNotes>& LazyTake::allNotes() const {
    std::ignore = bakeAll();
    return m_baked.notes;
}

} // namespace railwright
