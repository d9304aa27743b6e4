#pragma once

#include <QElapsedTimer>

namespace railwright {

/// The seconds since a clock was started, which starts it again. Its own restart() drops parts of a millisecond.
[[nodiscard]] inline double lap(QElapsedTimer& clock) {
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    clock.start();
    return seconds;
}

} // namespace railwright
