#include "core/review/RailFaults.h"

#include "core/review/Visibility.h"

#include <span>

namespace railwright {
namespace {

constexpr int loopSamples = 200;

/// For each frame of a take, whether it lies in an error that is not waived.
std::vector<bool> faultyFrames(const Screening& screening, const Report& report, Id take) {
    std::vector<bool> faulty(screening.frames.size());
    for (const Finding& finding : report.findings)
        if (finding.take == take && finding.isError() && !finding.waived())
            for (std::size_t frame = screening.indexAt(finding.start); frame <= screening.indexAt(finding.end); ++frame)
                faulty[frame] = faulty[frame] || (screening.frames[frame].time >= finding.start &&
                                                  screening.frames[frame].time <= finding.end);
    return faulty;
}

/// The points that the camera on screen in a frame is there to show.
std::vector<Vec3> pointsWatched(const Screening& screening, std::size_t frame) {
    const BuiltCamera& camera = *screening.showing(frame).camera;
    const double shareOfHeight = std::clamp(0.9 - screening.limits.visible, 0.1, 0.9);
    std::vector<Vec3> points;
    const auto add = [&](const Shared<BuiltSubject>& subject) {
        const runtime::SubjectPose pose = subject->poseAt(screening.frames[frame].time);
        points.push_back(pose.position + worldUp * (shareOfHeight * pose.height));
    };
    std::ranges::for_each(camera.group, add);
    if (camera.subject)
        add(camera.subject);
    if (camera.source->aimType() == AimType::Point)
        points.push_back(exposedPointOf(camera.source->target, *screening.program.obstacles, screening.frames[frame]));
    return points;
}

void addSightLines(std::vector<SightLine>& lines, const Screening& screening, const std::vector<bool>& faulty,
                   const BuiltRail& rail) {
    std::optional<double> last;
    for (std::size_t frame = 0; frame < screening.frames.size(); ++frame) {
        const Screening::Showing showing = screening.showing(frame);
        const std::optional<double> before = std::exchange(last, std::nullopt);
        if (showing.camera->rail.get() != &rail || showing.outgoing != nullptr ||
            showing.camera->source->fadesOccluders())
            continue;
        const std::vector<Vec3> points = pointsWatched(screening, frame);
        if (points.empty())
            continue;
        const double metres = metresIn(screening, frame);
        last = metres;
        const bool crossesSeam = rail.tables.closed && before && std::abs(metres - *before) > rail.tables.length / 2;
        const double since = screening.movesInto(frame) && !crossesSeam ? before.value_or(metres) : metres;
        for (const Vec3 point : points)
            lines.push_back({{std::min(since, metres), std::max(since, metres)}, point, faulty[frame]});
    }
}

/// The share of the sight lines within a run of the rail that nothing blocks. It is nothing if there are none.
std::optional<double> shareClear(std::span<const SightLine> lines, Range run, const BuiltRail& rail,
                                 const Obstacles& world) {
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
            clear += world.sweep(rail.positionAtDistance(within[index].metres.most), within[index].point, 0) ? 0 : 1;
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
    : world(*program.obstacles), scale(program, rail) {
    for (const Ref take : takesRiding(program, rail.source->id)) {
        const Screening screening(program, take.id, {});
        addSightLines(sightLines, screening, faultyFrames(screening, report, take.id), rail);
        for (const Finding& finding : report.findings) {
            if (finding.take != take.id || finding.rule != Rule::Clipping)
                continue;
            if (const Ride ride = rideIn(screening, finding);
                ride.camera != nullptr && ride.camera->rail.get() == &rail) {
                const double lap = rail.tables.closed ? runtime::wrap(ride.from, rail.tables.length) - ride.from : 0;
                (finding.waived() ? waived : clipping).push_back({ride.from + lap, ride.to + lap});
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

double shareInSightOf(Vec3 point, const BuiltRail& rail, const Obstacles& world) {
    int clear = 0;
    for (int sample = 0; sample < loopSamples; ++sample)
        clear += world.sweep(rail.positionAtDistance(rail.tables.length * sample / loopSamples), point, 0) ? 0 : 1;
    return 1.0 * clear / loopSamples;
}

std::optional<Vec3> impliedCentreOf(const Program& program, const BuiltRail& rail) {
    const auto watches = [&](const Shared<BuiltCamera>& camera) {
        return camera->rail.get() == &rail && (camera->subject || camera->source->aimType() == AimType::Point);
    };
    if (!rail.tables.closed || std::ranges::any_of(program.cameras, watches))
        return std::nullopt;
    Vec3 centre;
    for (int sample = 0; sample < loopSamples; ++sample)
        centre += rail.positionAtDistance(rail.tables.length * sample / loopSamples) / loopSamples;
    return shareInSightOf(centre, rail, *program.obstacles) >= 0.25 ? std::optional(centre) : std::nullopt;
}

} // namespace railwright
