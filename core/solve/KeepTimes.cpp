#include "core/solve/KeepTimes.h"

#include "core/rail/Channels.h"

namespace railwright {

bool hasHoldOrKey(const Point& point) {
    return point.hold > 0 ||
           std::ranges::any_of(channels, [&](const Channel& channel) { return (point.*channel.value).has_value(); });
}

Rail keepingTimes(Rail changed, const BuiltRail& before) {
    constexpr double unnoticed = 0.05;
    const double duration = std::floor(before.tables.duration * 1e9) / 1e9;
    BuiltRail after = buildRail(share(changed), &before);
    if (std::abs(after.tables.duration - before.tables.duration) > 1e-9) {
        changed.duration = duration;
        after = buildRail(share(changed), &after);
    }

    // Repair never adds or removes a point with a hold or a key, so both rails have those points in the same order.
    const std::vector<Point>& points = before.source->points;
    std::vector<std::pair<std::size_t, double>> fixedTimes;
    auto was = points.begin();
    for (std::size_t index = 0; index < after.arrivals.size(); ++index) {
        if (!hasHoldOrKey(changed.points[index]))
            continue;
        was = std::find_if(was, points.end(), hasHoldOrKey);
        const double time = before.arrivals[static_cast<std::size_t>(was++ - points.begin())].time;
        if (!changed.points[index].time && !changed.isGuide(index) && time > 0 &&
            time + changed.points[index].hold < before.tables.duration - 1e-6)
            fixedTimes.emplace_back(index, time);
    }
    if (std::ranges::any_of(fixedTimes, [&](const auto& fixed) {
            return std::abs(after.arrivals[fixed.first].time - fixed.second) > unnoticed;
        })) {
        for (const auto& [index, time] : fixedTimes)
            changed.points[index].time = roundedForFile(time);
        changed.duration = changed.duration.value_or(duration);
    }
    return changed;
}

} // namespace railwright
