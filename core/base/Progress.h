#pragma once

#include <atomic>
#include <cmath>
#include <exception>
#include <memory>

namespace railwright {

/// Thrown from a long task that has been cancelled. This is not an Error, because there is nothing to tell the user.
struct Cancelled : std::exception {};

/// Tracks how far a long task has got, and lets the task be cancelled. Copies share their state, and may be used on any
/// thread.
class Progress {
public:
    /// Reports the fraction of the work that is done, from 0 to 1. Throws Cancelled if the work is no longer wanted.
    void report(double share) const {
        m_state->done = std::lerp(m_from, m_to, share);
        throwIfCancelled();
    }

    /// Throws Cancelled if the work is no longer wanted.
    void throwIfCancelled() const {
        if (m_state->cancelled)
            throw Cancelled();
    }

    /// Returns the progress for step `index` of `count` equal steps, counting from 0.
    [[nodiscard]] Progress step(std::size_t index, std::size_t count) const {
        const auto at = [&](std::size_t done) {
            return std::lerp(m_from, m_to, static_cast<double>(done) / static_cast<double>(count));
        };
        Progress part = *this;
        part.m_from = at(index);
        part.m_to = at(index + 1);
        return part;
    }

    /// Returns the progress for a step of unknown size, which can be cancelled but does not change the fraction done.
    [[nodiscard]] Progress cancelOnly() const {
        Progress part = *this;
        part.m_from = part.m_to = done();
        return part;
    }

    void cancel() const { m_state->cancelled = true; }
    [[nodiscard]] double done() const { return m_state->done; }

private:
    struct State {
        std::atomic<double> done;
        std::atomic<bool> cancelled;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
    double m_from = 0;
    double m_to = 1;
};

} // namespace railwright
