#pragma once

#include <QElapsedTimer>

namespace railwright {

/// Restarts a clock, and returns the seconds since it was last started. `QElapsedTimer::restart` would drop fractions
/// of a millisecond.
[[nodiscard]] inline double restartStopwatch(QElapsedTimer& clock) {
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    clock.start();
    return seconds;
}

} // namespace railwright
