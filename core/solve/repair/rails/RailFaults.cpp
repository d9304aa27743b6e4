#include "core/solve/repair/rails/RailFaults.h"

#include "core/check/measures/Visibility.h"
#include "core/solve/repair/rails/ImpliedCentre.h"

#include <span>

namespace railwright {
namespace {

/// Returns, for each frame of a take, whether the frame lies in an error that is not waived.
std::vector<bool> faultyFrames(const CheckContext& context, const Report& report, Id take) {
    std::vector<bool> faulty(context.frames.size());
    for (const Finding& finding : report.findings)
        if (finding.take == take && finding.isError() && !finding.waived() && !finding.place)
            for (std::size_t frame = context.indexAt(finding.start); frame <= context.indexAt(finding.end); ++frame)
                faulty[frame] = faulty[frame] || (context.frames[frame].time >= finding.start &&
                                                  context.frames[frame].time <= finding.end);
    return faulty;
}

/// Returns the points that the on-screen camera is meant to show in a frame.
std::vector<Vec3> pointsWatched(const CheckContext& context, std::size_t frame) {
    const BuiltCamera& camera = *context.onScreen(frame).camera;
    const double shareOfHeight = std::clamp(0.9 - context.limits.visible, 0.1, 0.9);
    std::vector<Vec3> points;
    const auto add = [&](const Shared<BuiltSubject>& subject) {
        const runtime::SubjectPose pose = subject->poseAt(context.frames[frame].time);
        points.push_back(pose.position + worldUp * (shareOfHeight * pose.height));
    };
    std::ranges::for_each(camera.group, add);
    if (camera.subject)
        add(camera.subject);
    if (camera.source->aimType() == AimType::Point)
        points.push_back(exposedPointOf(camera.source->aim.target, context.sceneryIn(frame), context.frames[frame]));
    return points;
}

void addSightLines(std::vector<SightLine>& lines, const CheckContext& context, const std::vector<bool>& faulty,
                   const BuiltRail& rail) {
    std::optional<double> last;
    for (std::size_t frame = 0; frame < context.frames.size(); ++frame) {
        const CheckContext::OnScreen onScreen = context.onScreen(frame);
        const std::optional<double> before = std::exchange(last, std::nullopt);
        if (onScreen.camera->rail.get() != &rail || onScreen.outgoing != nullptr ||
            onScreen.camera->source->fadesOccluders())
            continue;
        const std::vector<Vec3> points = pointsWatched(context, frame);
        if (points.empty())
            continue;
        const double metres = metresIn(context, frame);
        last = metres;
        const bool crossesSeam = rail.tables.closed && before && std::abs(metres - *before) > rail.tables.length / 2;
        const double since = context.movesInto(frame) && !crossesSeam ? before.value_or(metres) : metres;
        for (const Vec3 point : points)
            lines.push_back({{std::min(since, metres), std::max(since, metres)}, point, faulty[frame]});
    }
}

/// Returns the fraction of the sight lines in a range of the rail that are not blocked, or nothing if the range has no
/// sight lines.
std::optional<double> shareClear(std::span<const SightLine> lines, Range run, const BuiltRail& rail,
                                 const SceneSnapshot& world) {
    constexpr std::ptrdiff_t mostTested = 40;
    int tested = 0;
    int clear = 0;
    for (const double lap : {0.0, rail.tables.closed ? rail.tables.length : infinity}) {
        const auto beginningAt = [&](double metres) {
            return std::ranges::lower_bound(lines, metres - lap, {},
                                            [](const SightLine& line) { return line.metres.least; });
        };
        const std::span within(beginningAt(run.least), beginningAt(std::max(run.least, run.most)));
        for (std::size_t index = 0; index < within.size(); index += within.size() / mostTested + 1) {
            ++tested;
            clear += world.hides(rail.positionAtDistance(within[index].metres.most), within[index].point) ? 0 : 1;
        }
    }
    return tested > 0 ? std::optional(1.0 * clear / tested) : std::nullopt;
}

std::vector<Range> excursionsOf(const RailFaults& faults, std::span<const SightLine> lines, const BuiltRail& rail) {
    constexpr double blind = 0.1;
    const double longest = 100 * faults.scale.search;
    const std::vector<Range>& clipping = faults.clipping;
    const std::size_t gaps = rail.tables.closed || clipping.empty() ? clipping.size() : clipping.size() - 1;
    std::vector<Range> excursions;
    std::size_t blindGaps = 0;
    for (std::size_t index = 0; index < gaps; ++index) {
        const double lap = index + 1 == clipping.size() ? rail.tables.length : 0;
        const Range next = clipping[(index + 1) % clipping.size()];
        const Range gap{clipping[index].most, next.least + lap};
        if (gap.most - gap.least > longest || shareClear(lines, gap, rail, faults.world).value_or(1) >= blind)
            continue;
        ++blindGaps;
        if (excursions.empty() || excursions.back().most < clipping[index].least)
            excursions.push_back(clipping[index]);
        excursions.back().most = next.most + lap;
    }
    if (rail.tables.closed && blindGaps == gaps)
        return {}; // No part of the loop is any better placed than the rest.
    if (excursions.size() > 1 && rail.tables.closed &&
        excursions.back().most - rail.tables.length >= excursions.front().least) {
        excursions.back().most = excursions.front().most + rail.tables.length;
        excursions.erase(excursions.begin());
    }
    return excursions;
}

} // namespace

RailFaults::RailFaults(const Program& program, const Report& report, const BuiltRail& rail)
    : world(program.scenery->still().forPlanning()), scale(program, rail) {
    for (const Ref take : takesRiding(program, rail.source->id)) {
        const CheckContext context(program, take.id, {});
        addSightLines(sightLines, context, faultyFrames(context, report, take.id), rail);
        for (const Finding& finding : report.findings) {
            if (finding.take != take.id || finding.rule != Rule::Clipping || finding.place)
                continue;
            if (const FaultSpan faultSpan = faultSpanOf(context, finding);
                faultSpan.camera != nullptr && faultSpan.camera->rail.get() == &rail) {
                const double lap =
                    rail.tables.closed ? runtime::wrap(faultSpan.from, rail.tables.length) - faultSpan.from : 0;
                (finding.waived() ? waived : clipping).push_back({faultSpan.from + lap, faultSpan.to + lap});
            }
        }
    }
    std::ranges::sort(clipping, {}, &Range::least);
    std::ranges::stable_sort(sightLines, {}, [](const SightLine& line) { return line.metres.least; });
    for (const SightLine& line : sightLines)
        longestSightLine = std::max(longestSightLine, line.metres.most - line.metres.least);

    std::vector<SightLine> toCentre;
    if (const std::optional<Vec3> centre = impliedCentreOf(program, rail))
        for (int sample = 0; sample < loopSamples; ++sample)
            toCentre.push_back(
                {{rail.tables.length * sample / loopSamples, rail.tables.length * sample / loopSamples}, *centre});
    excursions = excursionsOf(*this, toCentre.empty() ? sightLines : toCentre, rail);
}

} // namespace railwright
