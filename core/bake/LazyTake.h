#pragma once

#include "core/bake/BakedFrame.h"
#include "core/base/Progress.h"
#include "core/document/FrameTimes.h"

#include <functional>
#include <mutex>

namespace railwright {

/// How much a preview may bake while the window waits. The defaults suit frames that are quick to bake.
struct PreviewLimits {
    double mostFrames = 4000; ///< The most frames that are baked to give an exact result.
    double preRoll = 6;       ///< How many seconds before the requested time an approximate preview starts its camera.
};

/// A take that is baked only up to the latest time that has been asked for. An edit therefore costs only the frames up
/// to the playhead, and a given time still always shows the same picture. Any thread may read the take.
class LazyTake {
public:
    /// A function that returns the frame at `time`, which is `seconds` after the previous frame. The function is called
    /// once for each frame, in order.
    using Stepper = std::function<BakedFrame(double time, double seconds)>;

    /// The most frames that a take may have. An hour at 240 fps fits.
    static constexpr std::size_t mostFrames = 1'000'000;
    /// How many seconds of frames `trailTo` gives.
    static constexpr double trailSeconds = 6;

    /// Returns the number of frames in a take. Frame i is at i / fps, from 0 to the first frame at or past the
    /// duration.
    [[nodiscard]] static double frameCount(double duration, double fps) {
        return std::ceil((duration - frameTolerance) * fps) + 1;
    }

    /// Bakes frame `index` of a range that begins at `start`. `previous` is the rotation of the frame before.
    [[nodiscard]] static BakedFrame bakeFrame(const Stepper& stepper, double fps, double start, std::size_t index,
                                              Quat previous);

    LazyTake(double fps, double duration, bool loop, Stepper stepper, PreviewLimits limits = {});

    [[nodiscard]] double duration() const { return m_baked.take.duration; }
    [[nodiscard]] bool loop() const { return m_baked.take.loop; }
    [[nodiscard]] double fps() const { return m_baked.take.fps; }
    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(frameCount(duration(), fps())); }
    [[nodiscard]] bool isBaked() const;
    /// Returns a stepper that has baked nothing yet.
    [[nodiscard]] const Stepper& unstarted() const { return m_unstarted; }

    [[nodiscard]] runtime::Frame at(double seconds) const;
    /// Returns the notes of the frame at or before a time.
    [[nodiscard]] FrameNotes notesAt(double seconds) const;

    /// Returns the frame and the notes at a time, for views, which must not wait. For a time far beyond what has been
    /// baked, the result comes from a camera that was started `preRoll` seconds earlier. Such a result is exact for a
    /// camera on a rail and close for a spring. Every result is exact once `bakeAll` has baked as far as the time.
    [[nodiscard]] BakedFrame preview(double seconds) const;
    /// Returns the frames of up to `trailSeconds` before a time, as `preview` would give them.
    [[nodiscard]] std::vector<runtime::Frame> trailTo(double seconds) const;
    [[nodiscard]] bool previewsAreExact() const {
        return frameCount(duration(), m_baked.take.fps) <= m_limits.mostFrames;
    }

    /// Bakes the rest of the take, and returns all of it. Other threads can still read the take during the baking.
    [[nodiscard]] const runtime::Take& bakeAll(const Progress& progress = {}) const;
    /// Bakes the rest of the take, and returns the notes of every frame.
    [[nodiscard]] const std::vector<FrameNotes>& allNotes() const;

private:
    /// The consecutive frames that one copy of the stepper has baked. The times of the stored frames count from
    /// `start`, but the times passed to the member functions count from the start of the whole take.
    struct BakedRange {
        Stepper stepper;
        runtime::Take take;
        double start = 0;
        std::vector<FrameNotes> notes; ///< The notes of each frame.

        [[nodiscard]] double framesShortOf(double seconds) const;
        void bakeTo(double seconds);
        [[nodiscard]] runtime::Frame frameAt(double seconds);
        [[nodiscard]] const FrameNotes& notesAt(double seconds);
    };

    [[nodiscard]] std::unique_lock<std::mutex> lockInTurn() const;
    [[nodiscard]] double timeWithin(double seconds) const;
    [[nodiscard]] BakedRange& rangeToPreview(double seconds) const;

    PreviewLimits m_limits;
    Stepper m_unstarted;
    mutable std::mutex m_queue;
    mutable std::mutex m_mutex;
    mutable BakedRange m_baked;
    mutable BakedRange m_previewed;
};

} // namespace railwright
