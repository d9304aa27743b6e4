#include "core/bake/TakeReader.h"

#include "core/base/Parallel.h"

#include <span>

namespace railwright {

TakeReader::TakeReader(Shared<LazyTake> take, Progress progress)
    : m_take(std::move(take)), m_progress(std::move(progress)),
      m_stepper(m_take->isBaked() ? nullptr : m_take->unstarted()) {
    startBatch(0);
}

std::optional<FrameBatch> TakeReader::next() {
    if (!m_next.valid())
        return std::nullopt;
    FrameBatch batch = m_next.get();
    m_progress.report(static_cast<double>(batch.first) / static_cast<double>(m_take->size()));
    if (const std::size_t end = batch.first + batch.frames.size(); end < m_take->size())
        startBatch(end);
    return batch;
}

void TakeReader::startBatch(std::size_t first) {
    m_next = std::async(m_stepper && coreCount() > 1 ? std::launch::async : std::launch::deferred,
                        &TakeReader::batchFrom, this, first);
}

FrameBatch TakeReader::batchFrom(std::size_t first) {
    const std::size_t count = std::min(framesInBatch, m_take->size() - first);
    if (!m_stepper) {
        const auto frames = std::span(m_take->bakeAll().frames).subspan(first, count);
        const auto notes = std::span(m_take->allNotes()).subspan(first, count);
        return {first, {frames.begin(), frames.end()}, {notes.begin(), notes.end()}};
    }
    FrameBatch batch{first};
    batch.frames.reserve(count);
    batch.notes.reserve(count);
    for (std::size_t index = first; index < first + count; ++index) {
        m_progress.throwIfCancelled();
        BakedFrame baked = LazyTake::bakeFrame(m_stepper, m_take->fps(), 0, index, m_lastRotation);
        m_lastRotation = baked.frame.rotation;
        batch.frames.push_back(baked.frame);
        batch.notes.push_back(std::move(baked.notes));
    }
    return batch;
}

} // namespace railwright
