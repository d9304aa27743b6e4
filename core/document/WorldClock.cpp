#include "core/document/WorldClock.h"

#include "core/document/Access.h"

namespace railwright {

WorldClock::WorldClock(const std::vector<TimeKey>& timeScale) {
    m_keys.reserve(timeScale.size());
    for (const TimeKey& key : timeScale)
        m_keys.push_back({key.time, key.rate});
    std::ranges::stable_sort(m_keys, {}, &runtime::RateKey::time);
}

WorldClock::WorldClock(const Project& project, Id take) {
    if (const Shared<Sequence> sequence = find(project.sequences, take))
        *this = WorldClock(sequence->timeScale);
}

double WorldClock::screenAt(double world) const {
    if (!isScaled() || world <= 0)
        return world;
    Range screen{0, never};
    for (int halving = 0; halving < 70; ++halving) {
        const double middle = (screen.least + screen.most) / 2;
        (worldAt(middle) < world ? screen.least : screen.most) = middle;
    }
    return screen.most;
}

bool WorldClock::operator==(const WorldClock& other) const {
    return std::ranges::equal(m_keys, other.m_keys, [](runtime::RateKey one, runtime::RateKey another) {
        return one.time == another.time && one.rate == another.rate;
    });
}

} // namespace railwright
