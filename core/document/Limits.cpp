#include "core/document/Limits.h"

#include "core/base/Error.h"

#include <fmt/format.h>

namespace railwright {

namespace {

template <class Owner>
void countPartsOf(const Owner& owner, std::size_t& points, std::size_t& others) {
    forEachPartList(owner, [&]<class Part>(const std::vector<Part>& parts) {
        (Part::kind == Kind::Point || Part::kind == Kind::Look || Part::kind == Kind::Action ? points : others) +=
            parts.size();
        if constexpr (Part::kind == Kind::CastMember)
            for (const Part& part : parts)
                countPartsOf(part, points, others);
    });
}

} // namespace

void requireWithinLimits(const Project& project) {
    std::size_t points = 0;
    std::size_t others = 0;
    forEachThing(project, [&](const auto& thing) {
        ++others;
        countPartsOf(thing, points, others);
    });
    if (points > mostPoints)
        throw Error(fmt::format("{} points are over a project's limit of {}", points, mostPoints));
    if (others > mostOthers)
        throw Error(fmt::format("{} things, shots and events are over a project's limit of {}", others, mostOthers));
}

} // namespace railwright
