#pragma once

#include "Director.h"

#include <vector>

namespace railwright::runtime {

/// Drives a director through a sequence, by passing on each shot's change of camera when its time comes.
class ShotCursor {
public:
    /// There must be at least one shot, and the shots must be in order of time. The first shot's blend is ignored.
    explicit ShotCursor(std::vector<CameraChange> shots)
        : m_shots(std::move(shots)), m_director(m_shots.front().camera) {}

    /// Gives the director every change up to `time`, which must not be earlier than in the last call. Returns the index
    /// of the latest shot to have begun.
    std::size_t advance(double time) {
        while (m_shot + 1 < m_shots.size() && time >= m_shots[m_shot + 1].time - sameInstant)
            m_director.change(m_shots[++m_shot]);
        return m_shot;
    }

    [[nodiscard]] Director& director() { return m_director; }
    [[nodiscard]] const Director& director() const { return m_director; }

private:
    std::vector<CameraChange> m_shots;
    Director m_director;
    std::size_t m_shot = 0;
};

} // namespace railwright::runtime
