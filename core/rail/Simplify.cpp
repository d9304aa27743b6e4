#include "core/rail/Simplify.h"

#include <railwright/Nearest.h>

namespace railwright {

namespace {

/// The furthest that the rail `from` strays from the rail `to`, between the distances `start` and `end` along `from`.
double maxDeviation(const runtime::Rail& from, double start, double end, std::size_t samples, const runtime::Rail& to) {
    double worst = 0;
    for (std::size_t sample = 1; sample < samples; ++sample) {
        const double at = std::lerp(start, end, static_cast<double>(sample) / static_cast<double>(samples));
        const Vec3 position = positionAt(from, placeAtDistance(from, at));
        worst = std::max(worst, distance(position, positionAt(to, nearestPlace(to, position))));
    }
    return worst;
}

double distanceTo(const BuiltRail& rail, std::size_t point) {
    return point < rail.arrivals.size() ? rail.arrivals[point].distance : rail.tables.length;
}

/// Finds the dropped point nearest to a distance along the rail. The point may be in a neighbouring span, because
/// points there also shape the curve.
std::optional<std::size_t> droppedNear(const BuiltRail& rail, const std::vector<bool>& keep, double metres) {
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < keep.size(); ++index)
        if (!keep[index] &&
            (!best || std::abs(distanceTo(rail, index) - metres) < std::abs(distanceTo(rail, *best) - metres)))
            best = index;
    return best;
}

} // namespace

Rail simplified(const BuiltRail& original, std::vector<bool> keep, double tolerance) {
    constexpr std::size_t samplesInSegment = 16;
    const Rail& source = *original.source;
    const std::size_t count = source.points.size();
    for (std::size_t index = 0; index < (source.guided() ? 2U : 1U); ++index)
        keep[index] = keep[source.closed ? count / 2 : count - 1 - index] = true;

    // Each round restores one point in every span that strays too far. The point nearest the span's middle is chosen,
    // because even spacing fits best.
    while (true) {
        Rail rail = source;
        rail.points.clear();
        std::vector<std::size_t> kept;
        for (std::size_t index = 0; index < count; ++index) {
            if (keep[index]) {
                rail.points.push_back(source.points[index]);
                kept.push_back(index);
            }
        }
        if (source.closed)
            kept.push_back(count);
        const BuiltRail trial = buildRail(share(rail));
        bool changed = false;
        for (std::size_t span = 0; span + 1 < kept.size(); ++span) {
            const std::size_t samples = samplesInSegment * (kept[span + 1] - kept[span]);
            const double start = distanceTo(original, kept[span]);
            const double end = distanceTo(original, kept[span + 1]);
            const double lost = maxDeviation(original.tables, start, end, samples, trial.tables);
            const double added = maxDeviation(trial.tables, distanceTo(trial, span), distanceTo(trial, span + 1),
                                              samples, original.tables);
            if (std::max(lost, added) <= tolerance)
                continue;
            if (const auto point = droppedNear(original, keep, (start + end) / 2))
                keep[*point] = changed = true;
        }
        if (!changed)
            return rail;
    }
}

} // namespace railwright
