#include "core/tools/draw/Drawing.h"
#include "core/tools/draw/RailStrokes.h"

#include <span>
#include <utility>

namespace railwright {

void drawFindings(DrawList& list, const ToolContext& context, const Report& report, const Finding* chosen) {
    constexpr double pixelsInStroke = 6;
    MarkerCuller culler(context.view);
    for (const Finding& finding : report.findings) {
        const Thing* take = thingAt(context.project(), takeRef(context.project(), finding.take));
        if (finding.waived() || take == nullptr || take->hidden)
            continue;
        // The rail is drawn over this wide line, so the finding shows as a glow around the rail.
        const float width = &finding == chosen ? 14 : 9;
        const Colour colour = colours::of(finding);
        Vec3 reached = finding.path.front();
        for (const Vec3& place : finding.path) {
            const bool end = &place == &finding.path.front() || &place == &finding.path.back();
            if (!end &&
                distance(reached, place) < pixelsInStroke * culler.metresPerPixel(distance(place, context.view.eye)))
                continue;
            list.line(std::exchange(reached, place), place, colour, width);
            if (end && (&finding == chosen || finding.isError() || culler.claimCell(place, width)))
                list.dot(place, colour, width);
        }
    }
}

void drawProposal(DrawList& list, const ToolContext& context, const Program& proposed) {
    for (const auto& rail : proposed.rails) {
        if (rail == findBuilt(context.program->rails, rail->source->id))
            continue;
        forEachStroke(*rail, context.view, [&](std::size_t, double, double, Vec3 from, Vec3 to) {
            list.line(from, to, colours::proposal, 3);
        });
        for (const Point& point : rail->source->points)
            list.handle(point.position, colours::proposal, 8);
    }
    for (const auto& camera : proposed.cameras) {
        if (!camera->take || camera->source == find(context.project().cameras, camera->source->id))
            continue;
        const runtime::Frame frame = camera->take->preview(context.time).frame;
        drawFrustum(list, frame, 40 * context.view.metresPerPixel(frame.position), colours::proposal, 2);
    }
    for (const auto& director : proposed.project.directors) {
        const Shared<Director> before = find(context.project().directors, director->id);
        for (const Zone& zone :
             std::span(director->zones).subspan(before ? std::min(before->zones.size(), director->zones.size()) : 0)) {
            const Bounds box{zone.position - zone.size / 2, zone.position + zone.size / 2};
            list.box([&](unsigned corner) { return box.corner(corner); }, colours::proposal, 2);
        }
    }
}

} // namespace railwright
