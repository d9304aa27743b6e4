#pragma once

#include "Director.h"

#include <vector>

namespace railwright::runtime {

/// Drives a director through a sequence, by passing on each shot's change of camera when its time comes.
class ShotCursor {
public:
    /// There must be at least one shot, and the shots must be in order of time. The first shot's blend is ignored.
    explicit ShotCursor(std::vector<CameraChange> shots) : m_shots(std::move(shots)) {}

    /// A new director, with the first shot on screen.
    [[nodiscard]] Director start() const { return Director(m_shots.front().camera); }

    /// The index of the latest shot to have begun.
    [[nodiscard]] std::size_t shot() const { return m_shot; }

    /// Gives the director every change up to `time`, which must not be earlier than in the last call.
    void advance(Director& director, double time) {
        while (m_shot + 1 < m_shots.size() && time >= m_shots[m_shot + 1].time - sameInstant)
            director.change(m_shots[++m_shot]);
    }

private:
    std::vector<CameraChange> m_shots;
    std::size_t m_shot = 0;
};

} // namespace railwright::runtime
