#include "core/solve/KeepTimes.h"
#include "core/solve/compose/SightedPath.h"
#include "core/solve/repair/rails/FaultSpan.h"
#include "core/solve/repair/remedies/Remedies.h"

namespace railwright {

namespace {

/// The seconds of a rail that may change: up to `margin` either side of the fault, but not past a point that has to
/// stay.
std::optional<Range> freeSpanAround(const BuiltRail& rail, Range fault, double margin) {
    Range span{std::max(fault.least - margin, 0.0), std::min(fault.most + margin, rail.tables.duration)};
    for (std::size_t index = 0; index < rail.arrivals.size(); ++index) {
        const Point& point = rail.source->points[index];
        const double time = rail.arrivals[index].time;
        if (!point.pinned && !hasTimeHoldOrKey(point))
            continue;
        if (time + point.hold <= fault.least)
            span.least = std::max(span.least, time + point.hold);
        else if (time >= fault.most)
            span.most = std::min(span.most, time);
        else
            return std::nullopt;
    }
    return span.most - span.least > 0.5 ? std::optional(span) : std::nullopt;
}

/// The rail with a stretch in place of its own points within a span. The stretch's times count from the span's start.
Rail spliced(const BuiltRail& before, const Rail& stretch, Range span) {
    constexpr double apart = 0.4; // Seconds within which two points would put a kink in the rail.
    Rail rail = *before.source;
    std::multimap<double, Point> points;
    for (std::size_t index = 0; index < rail.points.size(); ++index) {
        const Point& point = rail.points[index];
        const double time = before.arrivals[index].time;
        const bool stays = point.pinned || point.tension > 0 || hasTimeHoldOrKey(point) || time <= 0 ||
                           time >= before.tables.duration - 1e-6;
        if (stays || time < span.least - apart || time > span.most + apart)
            points.emplace(time, point);
    }
    const std::multimap<double, Point> kept = points;
    for (Point point : stretch.points) {
        const double time = tidy(point.time.value_or(0) + span.least, 0.001);
        point.time = time;
        if (time < before.tables.duration - apart && std::ranges::none_of(
                                                         kept,
                                                         [&](const auto& other) {
                                                             return time > other.first - apart &&
                                                                    time < other.first + other.second.hold + apart;
                                                         }))
            points.emplace(time, point);
    }
    rail.points.clear();
    for (const auto& [time, point] : points)
        rail.points.push_back(point);
    return keepingTimes(std::move(rail), before);
}

} // namespace

void addSightRemedies(Remedies& remedies, const Fault& fault) {
    constexpr double samplesInSecond = 8;
    constexpr std::size_t mostPoints = 9;
    if (fault.finding.rule != Rule::SubjectHidden)
        return;
    const FaultSpan faultSpan = faultSpanOf(fault.context, fault.finding);
    if (!faultSpan.whyNot.empty() || !faultSpan.camera->source->ridesByTime())
        return;
    const BuiltRail& rail = *faultSpan.camera->rail;
    const Program& program = fault.context.program;
    const double room = roomNeededBy(fault.context.frames[fault.frame], fault.context.limits);
    for (const double margin : {2.5, 4.0, 7.0}) {
        const std::optional<Range> span = freeSpanAround(
            rail, {fault.finding.start - faultSpan.offset, fault.finding.end - faultSpan.offset}, margin);
        if (!span)
            return;
        std::vector<PathMoment> path;
        const auto steps = static_cast<int>((span->most - span->least) * samplesInSecond);
        for (int step = 0; step <= steps; ++step) {
            const double time = std::lerp(span->least, span->most, 1.0 * step / steps);
            const Actor actor(program, *fault.subjectIn(fault.frame), std::max(time + faultSpan.offset, 0.0));
            path.push_back({time - span->least, actor, actor.aim(),
                            positionAt(rail.tables, placeAtTime(rail.tables, time)), step == 0 || step == steps});
        }
        keepInSight(path, room, fault.context.progress);
        const Rail changed = spliced(rail, railAlong(path, room, mostPoints, fault.context.progress), *span);
        addRemedy(remedies, fault.project(), *rail.source, [&](Rail& replaced) { replaced = changed; });
    }
}

} // namespace railwright
