#pragma once

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <future>
#include <memory>
#include <thread>
#include <vector>

namespace railwright {

/// The number of cores that long work is shared among: all of them, unless RAILWRIGHT_THREADS gives another number.
[[nodiscard]] inline int coreCount() {
    static const int count = [] {
        const char* asked = std::getenv("RAILWRIGHT_THREADS"); // NOLINT(concurrency-mt-unsafe): nothing sets it.
        const long wanted = asked != nullptr ? std::strtol(asked, nullptr, 10) : 0;
        return static_cast<int>(std::clamp<long>(wanted > 0 ? wanted : std::thread::hardware_concurrency(), 1, 256));
    }();
    return count;
}

/// Counts a thread as busy for as long as it lives, or with -1 as idle. The count keeps a loop inside another loop from
/// starting more threads than there are cores.
class BusyThread {
public:
    explicit BusyThread(int change) : m_change(change) { busyThreads += change; }
    ~BusyThread() { busyThreads -= m_change; }
    BusyThread(const BusyThread&) = delete;
    BusyThread& operator=(const BusyThread&) = delete;
    BusyThread(BusyThread&&) = delete;
    BusyThread& operator=(BusyThread&&) = delete;

    [[nodiscard]] static bool anyCoreIsIdle() { return busyThreads < coreCount(); }

private:
    static inline std::atomic<int> busyThreads = 1;
    int m_change;
};

/// Calls `work(index)` for each index below `count`, on this thread and on any cores that are idle. Each call must
/// write only to its own results, which then do not depend on the number of cores. An exception from any call is thrown
/// again here.
template <class Work>
void forEachInParallel(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeWork = [&](const auto& beforeEach) {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                beforeEach();
                work(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    takeWork([&] {
        while (next + helpers.size() < count && BusyThread::anyCoreIsIdle())
            helpers.push_back(std::async(std::launch::async, [&, busy = std::make_unique<BusyThread>(1)]() mutable {
                const auto untilDone = std::move(busy);
                takeWork([] {});
            }));
    });
    const BusyThread waiting(helpers.empty() ? 0 : -1);
    for (std::future<void>& helper : helpers)
        helper.get();
}

/// Does the same for work that is too small to hand out one index at a time. `work(first, end)` does up to `batch`
/// indices.
template <class Work>
void forBatchesInParallel(std::size_t count, std::size_t batch, const Work& work) {
    forEachInParallel((count + batch - 1) / batch,
                      [&](std::size_t index) { work(index * batch, std::min((index + 1) * batch, count)); });
}

} // namespace railwright
