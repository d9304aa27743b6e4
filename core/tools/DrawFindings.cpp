#include "core/tools/Drawing.h"
#include "core/tools/RailLine.h"

namespace railwright {

void drawFindings(DrawList& list, const Situation& situation, const Report& report, const Finding* chosen) {
    for (const Finding& finding : report.findings) {
        const Thing* take = thingAt(situation.project(), takeRef(situation.project(), finding.take));
        if (finding.waived() || take == nullptr || take->hidden)
            continue;
        // The rail is drawn over this, so it shows as a glow round it.
        const float width = &finding == chosen ? 14 : 9;
        const Colour colour = ink::of(finding);
        for (std::size_t index = 1; index < finding.path.size(); ++index)
            list.line(finding.path[index - 1], finding.path[index], colour, width);
        for (const Vec3 end : {finding.path.front(), finding.path.back()})
            list.dot(end, colour, width);
    }
}

void drawProposal(DrawList& list, const Situation& situation, const Program& proposed) {
    for (const auto& rail : proposed.rails) {
        if (rail == findBuilt(situation.program->rails, rail->source->id))
            continue;
        forEachStroke(*rail, situation.view,
                      [&](std::size_t, double, double, Vec3 from, Vec3 to) { list.line(from, to, ink::proposal, 3); });
        for (const Point& point : rail->source->points)
            list.handle(point.position, ink::proposal, 8);
    }
}

} // namespace railwright
