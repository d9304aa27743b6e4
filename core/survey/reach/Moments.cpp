#include "core/survey/reach/Moments.h"

#include <numbers>

namespace railwright {

Moments::Moments(const Player& player) {
    constexpr double usualGap = 0.25;
    constexpr double mostMoments = 128;
    // Each clip has its share of the moments, so that a long one does not hide what a short one does.
    for (const double end : player.clips) {
        const double start = m_times.back();
        const double wanted = std::ceil((end - start) / usualGap);
        const auto gaps =
            static_cast<int>(std::min(wanted, std::ceil(mostMoments / static_cast<double>(player.clips.size()))));
        for (int gap = 1; gap <= gaps; ++gap) {
            // Wide gaps that were even could all meet a lift at the same place.
            const double early = gaps < wanted && gap < gaps ? std::fmod(gap * std::numbers::phi, 1) : 0;
            if (const double time = snapped(std::lerp(start, end, (gap - early) / gaps), 1 / player.fps);
                time > m_times.back())
                m_times.push_back(time);
        }
    }
    m_loops = player.clipLoops && m_times.size() > 1;
    for (const double time : std::span(m_times).first(m_times.size() - (m_loops ? 1 : 0))) {
        m_worlds.push_back(player.scenery->at(time));
        for (const PlacedModel& placed : m_worlds.back().moving())
            m_swept.add(placed.bounds());
    }
}

int Moments::nearestTo(double time) const {
    time = m_loops ? runtime::wrap(time, m_times.back()) : time;
    const auto nearest = std::ranges::min_element(m_times, {}, [&](double other) { return std::abs(other - time); });
    return static_cast<int>(nearest - m_times.begin()) % count();
}

double Moments::before(int moment, double seconds) const {
    const double time = timeOf(moment) - seconds;
    return m_loops ? runtime::wrap(time, m_times.back()) : std::max(time, 0.0);
}

} // namespace railwright
