// The rule "wide-fov".

#include "core/review/Screening.h"

namespace railwright {

std::vector<Finding> findWideFovs(const Screening& screening) {
    std::vector<Finding> findings;
    for (std::size_t index = 0; index < screening.frames.size(); ++index) {
        const double time = screening.frames[index].time;
        if (const double fov = screening.frames[index].fov.horizontal; fov > screening.limits.fov + 1e-6)
            note(findings,
                 {Rule::WideFov, time, time, time, fov, fov / screening.limits.fov - 1,
                  screening.showing(index).camera->source->name},
                 1 / screening.take.fps);
    }
    for (Finding& finding : findings)
        finding.message = fmt::format(
            "The picture is up to {:.1f}° wide, and past {:g}° its edges look fish-eyed. Narrow the FOV of \"{}\".",
            finding.value, screening.limits.fov, finding.object);
    return findings;
}

} // namespace railwright
