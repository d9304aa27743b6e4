#pragma once

#include "core/bake/Moment.h"
#include "core/base/Progress.h"

#include <functional>
#include <mutex>

namespace railwright {

/// A take that is baked as far as anyone has looked. An edit therefore costs only the frames up to the playhead,
/// and a time still always shows the same picture. Any thread may read it.
class LazyTake {
public:
    /// Gives the frame at a time, a step of so many seconds after the last. Called once for each frame, in order.
    using Stepper = std::function<Moment(double time, double seconds)>;

    /// An hour at 240 fps fits.
    static constexpr std::size_t mostFrames = 1'000'000;
    /// The most that a glimpse will bake to be exact: over a minute at 60 fps.
    static constexpr double mostFramesInGlimpse = 4000;
    /// Seconds.
    static constexpr double runUp = 6;

    /// Frame i is at i / fps, from 0 to the first frame at or past the duration.
    [[nodiscard]] static double frameCount(double duration, double fps) { return std::ceil(duration * fps - 1e-6) + 1; }

    LazyTake(double fps, double duration, bool loop, Stepper stepper);

    [[nodiscard]] double duration() const { return m_baked.take.duration; }
    [[nodiscard]] bool loop() const { return m_baked.take.loop; }

    [[nodiscard]] runtime::Frame at(double seconds) const;
    /// Those of the frame at or before a time.
    [[nodiscard]] FrameNotes notesAt(double seconds) const;

    /// The same two, for views, which must not wait. Far beyond what has been baked they come from a camera that was
    /// started `runUp` earlier. That is right for a rail and close for a spring, until `whole` has been this way.
    [[nodiscard]] Moment glimpse(double seconds) const;
    /// The frames of the `runUp` before a time, as `glimpse` has them.
    [[nodiscard]] std::vector<runtime::Frame> trailTo(double seconds) const;
    [[nodiscard]] bool glimpsesAreExact() const {
        return frameCount(duration(), m_baked.take.fps) <= mostFramesInGlimpse;
    }

    /// Other threads get their turns while this bakes.
    [[nodiscard]] const runtime::Take& whole(const Progress& progress = {}) const;
    /// One for each frame of the whole.
    [[nodiscard]] const std::vector<FrameNotes>& allNotes() const;

private:
    /// One run of the stepper. Its frames' times count from `start`, and the times that it is asked for from 0.
    struct Reel {
        Stepper stepper;
        runtime::Take take;
        double start = 0;
        std::vector<FrameNotes> notes; ///< One for each frame.

        [[nodiscard]] double framesShortOf(double seconds) const;
        void bakeTo(double seconds);
        [[nodiscard]] runtime::Frame frameAt(double seconds);
        [[nodiscard]] const FrameNotes& notesAt(double seconds);
    };

    [[nodiscard]] std::unique_lock<std::mutex> turn() const;
    [[nodiscard]] double timeWithin(double seconds) const;
    [[nodiscard]] Reel& reelToGlimpse(double seconds) const;

    Stepper m_unstarted;
    mutable std::mutex m_queue;
    mutable std::mutex m_mutex;
    mutable Reel m_baked;
    mutable Reel m_glimpsed;
};

} // namespace railwright
