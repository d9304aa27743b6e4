#pragma once

#include <vector>

namespace railwright::runtime {

/// How fast the world runs at a second of the screen's time. The rate goes from key to key in a straight line, and is
/// level before the first key and after the last.
struct RateKey {
    double time = 0;
    double rate = 1;

    [[nodiscard]] double rateTowards(const RateKey& next, double at) const {
        return rate + (next.rate - rate) * (at - time) / (next.time - time);
    }
};

/// The rate at a second of the screen's time. The keys must be in order of time.
[[nodiscard]] inline double rateAt(const std::vector<RateKey>& keys, double seconds) {
    RateKey last{seconds, keys.empty() ? 1 : keys.front().rate};
    for (const RateKey& key : keys) {
        if (key.time > seconds)
            return last.rateTowards(key, seconds);
        last = key;
    }
    return last.rate;
}

/// The seconds that have passed in the world by a second of the screen's time. The keys must be in order of time.
[[nodiscard]] inline double worldTimeAt(const std::vector<RateKey>& keys, double seconds) {
    double world = 0;
    RateKey last{0, keys.empty() ? 1 : keys.front().rate};
    for (const RateKey& key : keys) {
        if (key.time > seconds)
            break;
        world += (key.time - last.time) * (last.rate + key.rate) / 2;
        last = key;
    }
    return world + (seconds - last.time) * (last.rate + rateAt(keys, seconds)) / 2;
}

} // namespace railwright::runtime
