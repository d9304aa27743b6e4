#pragma once

#include "core/document/Project.h"

#include <railwright/TimeScale.h>

namespace railwright {

/// Converts between the screen's time, which a take's frames keep, and the world's, which its cast and its level keep.
class WorldClock {
public:
    WorldClock() = default;
    explicit WorldClock(const std::vector<TimeKey>& timeScale);
    /// The clock of a take. Only a sequence can have a time scale.
    WorldClock(const Project& project, Id take);

    [[nodiscard]] bool isScaled() const { return !m_keys.empty(); }
    /// The keys, in order of time.
    [[nodiscard]] const std::vector<runtime::RateKey>& keys() const { return m_keys; }

    [[nodiscard]] double rateAt(double screen) const { return runtime::rateAt(m_keys, screen); }
    [[nodiscard]] double worldAt(double screen) const { return isScaled() ? worldTimeAt(m_keys, screen) : screen; }
    /// The first second of the screen at which the world has reached a time, or `never` if it freezes before that.
    [[nodiscard]] double screenAt(double world) const;

    static constexpr double never = 1e7;

    bool operator==(const WorldClock& other) const;

private:
    std::vector<runtime::RateKey> m_keys;
};

} // namespace railwright
