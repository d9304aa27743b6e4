#pragma once

#include "core/bake/LazyTake.h"

#include <future>

namespace railwright {

/// Consecutive frames of a take, with the notes of each.
struct FrameBatch {
    std::size_t first = 0; ///< The index in the whole take of the first frame here.
    std::vector<runtime::Frame> frames;
    std::vector<FrameNotes> notes;
};

/// Goes through a take once, a batch at a time, without keeping its frames. Unless the take is already baked, the
/// reader bakes each batch on another thread while the caller works on the one before.
class TakeReader {
public:
    static constexpr std::size_t framesInBatch = 16'384;

    TakeReader(Shared<LazyTake> take, Progress progress);
    ~TakeReader() = default;
    TakeReader(const TakeReader&) = delete;
    TakeReader& operator=(const TakeReader&) = delete;
    TakeReader(TakeReader&&) = delete;
    TakeReader& operator=(TakeReader&&) = delete;

    /// Returns the next batch, or nothing after the last.
    [[nodiscard]] std::optional<FrameBatch> next();

private:
    void startBatch(std::size_t first);
    [[nodiscard]] FrameBatch batchFrom(std::size_t first);

    Shared<LazyTake> m_take;
    Progress m_progress;
    LazyTake::Stepper m_stepper; ///< Empty if the take is already baked.
    Quat m_lastRotation;
    std::future<FrameBatch> m_next; ///< This comes last, so that the baking ends before the other members do.
};

} // namespace railwright
