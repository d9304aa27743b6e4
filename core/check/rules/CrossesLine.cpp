// The rule "crosses-line": a cut goes over the line between two subjects, who then seem to have changed places.

#include "core/check/measures/Continuity.h"
#include "core/check/rules/Rules.h"

namespace railwright {

std::vector<Finding> findLineCrossings(const CheckContext& context) {
    std::vector<Finding> findings;
    for (std::size_t cut = 1; cut < context.frames.size() && context.isSequence(); ++cut) {
        const std::optional<LineCrossing> crossing =
            context.frames[cut].cut ? lineCrossedBy(context.program, {context, cut - 1}, {context, cut}) : std::nullopt;
        if (!crossing)
            continue;
        const double time = context.frames[cut].time;
        const std::string& camera = context.onScreen(cut).camera->source->name;
        findings.push_back(
            {Rule::CrossesLine,
             time,
             time,
             time,
             crossing->degrees,
             crossing->degrees / 90,
             camera,
             {},
             fmt::format("The cut to \"{}\" crosses the line between \"{}\" and \"{}\", so they seem to change places. "
                         "Keep both cameras on one side of them, or blend round.",
                         camera, crossing->first->source->name, crossing->second->source->name)});
    }
    return findings;
}

} // namespace railwright
