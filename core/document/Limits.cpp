#include "core/document/Limits.h"

#include "core/base/Error.h"

#include <fmt/format.h>

namespace railwright {

void requireWithinLimits(const Project& project) {
    std::size_t points = 0;
    std::size_t others = 0;
    forEachThing(project, [&](const auto& thing) {
        ++others;
        forEachPartList(thing, [&]<class Part>(const std::vector<Part>& parts) {
            (Part::kind == Kind::Point || Part::kind == Kind::Look ? points : others) += parts.size();
        });
    });
    if (points > mostPoints)
        throw Error(fmt::format("{} points are over a project's limit of {}", points, mostPoints));
    if (others > mostOthers)
        throw Error(fmt::format("{} things, shots and events are over a project's limit of {}", others, mostOthers));
}

} // namespace railwright
