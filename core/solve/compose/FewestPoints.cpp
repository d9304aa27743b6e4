#include "core/solve/compose/FewestPoints.h"

namespace railwright {

Rail throughFewest(Rail blank, const std::vector<Point>& samples, std::set<std::size_t>& chosen, std::size_t most,
                   const MissFunction& missOf) {
    chosen.insert({0, samples.size() - 1});
    for (BuiltRail built;;) {
        blank.points.clear();
        for (const std::size_t index : chosen)
            blank.points.push_back(samples[index]);
        if (chosen.size() >= most)
            return blank;
        built = buildRail(share(blank), &built);
        std::pair<double, std::size_t> worst{1, 0};
        for (std::size_t index = 0; index < samples.size(); ++index)
            if (!chosen.contains(index))
                worst = std::max(worst, {missOf(built, index), index});
        if (worst.first <= 1)
            return blank;
        // A point close beside another would put a kink in the curve, so it keeps to the middle half of its span.
        const std::size_t after = *chosen.upper_bound(worst.second);
        const std::size_t before = *std::prev(chosen.upper_bound(worst.second));
        chosen.insert(std::clamp(worst.second, before + (after - before) / 4, after - (after - before) / 4));
    }
}

} // namespace railwright
