#pragma once

#include <atomic>
#include <cmath>
#include <exception>
#include <memory>

namespace railwright {

/// Thrown out of long work that has been cancelled. It is no Error: there is nothing to tell the user.
struct Cancelled : std::exception {};

/// How far some long work has got, and the way to stop it. Copies are the same one, and may be on any thread.
class Progress {
public:
    /// Says what share is done. Throws Cancelled if the work is no longer wanted.
    void reach(double share) const {
        m_state->done = std::lerp(m_from, m_to, share);
        mayGoOn();
    }

    /// Throws Cancelled if the work is no longer wanted.
    void mayGoOn() const {
        if (m_state->cancelled)
            throw Cancelled();
    }

    /// For a step that is one of so many equal ones, counting from 0.
    [[nodiscard]] Progress step(std::size_t index, std::size_t count) const {
        const auto at = [&](std::size_t done) {
            return std::lerp(m_from, m_to, static_cast<double>(done) / static_cast<double>(count));
        };
        Progress part = *this;
        part.m_from = at(index);
        part.m_to = at(index + 1);
        return part;
    }

    /// For a step of unknown weight, which can be cancelled and does not move the share.
    [[nodiscard]] Progress aside() const {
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
