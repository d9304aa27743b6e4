// The rule "wide-fov": the horizontal FOV is wider than the project allows.

#include "core/check/rules/Rules.h"

namespace railwright {

std::vector<Finding> findWideFovs(const CheckContext& context) {
    std::vector<Finding> findings;
    for (std::size_t index = 0; index < context.frames.size(); ++index) {
        const double time = context.frames[index].time;
        if (const double fov = context.frames[index].fov.horizontal; fov > context.limits.fov + 1e-6)
            addOrMerge(findings,
                       {Rule::WideFov, time, time, time, fov, fov / context.limits.fov - 1,
                        context.onScreen(index).camera->source->name},
                       1 / context.take.fps);
    }
    for (Finding& finding : findings)
        finding.message = fmt::format(
            "The picture is up to {:.1f}° wide, and past {:g}° its edges look fish-eyed. Narrow the FOV of \"{}\".",
            finding.value, context.limits.fov, finding.object);
    return findings;
}

} // namespace railwright
