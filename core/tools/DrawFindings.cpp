#include "core/tools/Drawing.h"
#include "core/tools/RailLine.h"

#include <utility>

namespace railwright {

void drawFindings(DrawList& list, const Situation& situation, const Report& report, const Finding* chosen) {
    constexpr double pixelsInStroke = 6;
    Sieve sieve(situation.view);
    for (const Finding& finding : report.findings) {
        const Thing* take = thingAt(situation.project(), takeRef(situation.project(), finding.take));
        if (finding.waived() || take == nullptr || take->hidden)
            continue;
        // The rail is drawn over this, so it shows as a glow round it.
        const float width = &finding == chosen ? 14 : 9;
        const Colour colour = ink::of(finding);
        Vec3 reached = finding.path.front();
        for (const Vec3& place : finding.path) {
            const bool end = &place == &finding.path.front() || &place == &finding.path.back();
            if (!end &&
                distance(reached, place) < pixelsInStroke * sieve.metresPerPixel(distance(place, situation.view.eye)))
                continue;
            list.line(std::exchange(reached, place), place, colour, width);
            if (end && (&finding == chosen || finding.isError() || sieve.hasRoomFor(place, width)))
                list.dot(place, colour, width);
        }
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
