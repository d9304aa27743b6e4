#pragma once

#include "core/bake/Moment.h"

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

    /// Frame i is at i / fps, from 0 to the first frame at or past the duration.
    [[nodiscard]] static double frameCount(double duration, double fps) { return std::ceil(duration * fps - 1e-6) + 1; }

    LazyTake(double fps, double duration, bool loop, Stepper stepper);

    [[nodiscard]] double duration() const { return m_take.duration; }
    [[nodiscard]] bool loop() const { return m_take.loop; }

    [[nodiscard]] runtime::Frame at(double seconds) const;

    /// Those of the frame at or before a time.
    [[nodiscard]] FrameNotes notesAt(double seconds) const;

    /// The baked frames from one time to another.
    [[nodiscard]] std::vector<runtime::Frame> between(double from, double to) const;

    [[nodiscard]] const runtime::Take& whole() const;

private:
    void bakeTo(double seconds) const;

    Stepper m_stepper;
    mutable std::mutex m_mutex;
    mutable runtime::Take m_take;
    mutable std::vector<FrameNotes> m_notes; ///< One for each frame.
};

} // namespace railwright
