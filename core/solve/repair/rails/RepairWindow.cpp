#include "core/solve/repair/rails/RepairWindow.h"

#include "core/solve/KeepTimes.h"

namespace railwright {
namespace {

constexpr std::size_t bins = 200;

/// Shifts a range of a closed rail to the lap that lies nearest to `metres`. A range of an open rail is unchanged.
Range onLapOf(double metres, Range run, const runtime::Rail& rail) {
    const double laps = rail.closed && rail.length > 0 ? snapped(metres - (run.least + run.most) / 2, rail.length) : 0;
    return {run.least + laps, run.most + laps};
}

/// Returns the first of the ranges that `metres` is in or within `spare` of, shifted to the lap of `metres`.
std::optional<Range> rangeAround(double metres, std::span<const Range> runs, double spare, const runtime::Rail& rail) {
    for (const Range run : runs)
        if (const Range here = onLapOf(metres, run, rail); metres > here.least - spare && metres < here.most + spare)
            return here;
    return std::nullopt;
}

/// Returns the first distance that is at least `spare` from every range, starting at `metres` and going in the
/// direction of the sign of `direction`.
double pastRanges(double metres, double direction, std::span<const Range> runs, double spare,
                  const runtime::Rail& rail) {
    for (std::size_t passed = 0; passed < runs.size(); ++passed) {
        const std::optional<Range> run = rangeAround(metres, runs, spare * (1 - 1e-9), rail);
        if (!run)
            break;
        metres = direction > 0 ? run->most + spare : run->least - spare;
    }
    return metres;
}

} // namespace

RepairWindow::RepairWindow(const RailFaults& faults, const BuiltRail& faulty, Range fault, SearchOptions options)
    : rail(faulty), world(faults.world), scale(faults.scale) {
    scale.search = std::max(scale.search, options.cell);
    const double spare = 1.5 * scale.search;
    const double margin =
        std::max(2.5 * rail.meanSpeed(), 10 * scale.search) * std::sqrt(options.cell / (0.25 * scale.search));

    std::vector<Range> avoided = faults.clipping;
    if (options.spansExcursions) {
        avoided.insert(avoided.begin(), faults.excursions.begin(), faults.excursions.end());
        if (const auto excursion = rangeAround((fault.least + fault.most) / 2, faults.excursions, 0, rail.tables))
            fault = {std::min(fault.least, excursion->least), std::max(fault.most, excursion->most)};
    }

    // The window grows to cover any other clipping that it would end in, and stops short of any waived clipping.
    from = pastRanges(fault.least - margin, -1, avoided, spare, rail.tables);
    to = pastRanges(fault.most + margin, 1, avoided, spare, rail.tables);
    for (const Range run : faults.waived) {
        if (const Range other = onLapOf(fault.least, run, rail.tables); other.most < fault.least)
            from = std::max(from, std::min(other.most + scale.clearance, fault.least));
        else if (other.least > fault.most)
            to = std::min(to, std::max(other.least - scale.clearance, fault.most));
    }
    keepWithinOneLap(fault, avoided);
    stopAtPoints(fault, options.stopsAtTimedPoints);
    if (!isEmpty())
        addSights(faults, fault);
}

double RepairWindow::onThisLap(double metres) const {
    return onLapOf((from + to) / 2, {metres, metres}, rail.tables).least;
}

/// Limits the window to one lap of the rail. On a closed rail the window's two ends may meet. They then meet opposite
/// the fault or, if that place is near another fault, wherever is furthest from all faults.
void RepairWindow::keepWithinOneLap(Range fault, std::span<const Range> avoided) {
    constexpr int places = 100;
    const double length = rail.tables.length;
    double seam = 0;
    if (rail.tables.closed) {
        const auto gapFrom = [&](double metres) {
            double gap = infinity;
            for (const Range run : avoided)
                gap = std::min(gap, std::max(onLapOf(metres, run, rail.tables).least - metres,
                                             metres - onLapOf(metres, run, rail.tables).most));
            return gap;
        };
        seam = (fault.least + fault.most - length) / 2;
        double widest = gapFrom(seam);
        const bool blocked = widest < 1.5 * scale.search;
        for (int place = 1; blocked && place < places; ++place)
            if (const double metres = std::lerp(fault.most - length, fault.least, 1.0 * place / places);
                gapFrom(metres) > widest)
                std::tie(seam, widest) = std::pair(metres, gapFrom(metres));
    }
    from = std::max(from, seam);
    to = std::min(to, seam + length);
}

void RepairWindow::stopAtPoints(Range fault, bool stopsAtTimedPoints) {
    const Rail& source = *rail.source;
    Range between;
    for (std::size_t index = 0; index < source.points.size(); ++index) {
        const Point& point = source.points[index];
        const double metres = onThisLap(rail.arrivals[index].distance);
        const bool inFault = metres >= fault.least - 1e-6 && metres <= fault.most + 1e-6;
        const bool end = !source.closed && (metres == 0 || metres == rail.tables.length);
        if (inFault && (end || point.pinned) && !source.isGuide(index))
            whyNot = fmt::format("point {} of the rail \"{}\" is in the fault itself, and {} stays where it is",
                                 index + 1, source.name, end ? "an end point" : "a pinned point");
        if (!point.pinned && (!stopsAtTimedPoints || inFault || !hasTimeHoldOrKey(point)))
            continue;
        if (metres <= (fault.least + fault.most) / 2)
            between.least = std::max(between.least, metres);
        else
            between.most = std::min(between.most, metres);
    }
    from = std::max(from, between.least);
    to = std::min(to, between.most);
}

std::size_t RepairWindow::binOf(double metres) const {
    return static_cast<std::size_t>(std::clamp((metres - from) / (to - from) * bins, 0.0, bins - 1.0));
}

/// Collects the points that must be visible: within a fault, and wherever the unchanged rail already sees them. A brief
/// occlusion elsewhere in the window is allowed to stay.
void RepairWindow::addSights(const RailFaults& faults, Range fault) {
    constexpr std::size_t mostInBin = 4;
    const double apart = 0.4 * scale.search;
    m_sights.resize(bins);
    const auto add = [&](const SightLine& line, double laps) {
        const double metres = line.metres.most + laps;
        const bool inFault = line.inFault || (metres >= fault.least && metres <= fault.most);
        if (metres < from || (!inFault && world.hides(originalAt(metres), line.point)))
            return;
        for (std::size_t bin = binOf(line.metres.least + laps); bin <= binOf(metres); ++bin)
            if (m_sights[bin].size() < mostInBin &&
                std::ranges::none_of(m_sights[bin], [&](Vec3 other) { return distance(other, line.point) < apart; }))
                m_sights[bin].push_back(line.point);
    };
    for (int lap = rail.tables.closed ? -1 : 0; lap <= (rail.tables.closed ? 2 : 0); ++lap) {
        const double laps = lap * rail.tables.length;
        auto line = std::ranges::lower_bound(faults.sightLines, from - laps - faults.longestSightLine, {},
                                             [](const SightLine& other) { return other.metres.least; });
        for (; line != faults.sightLines.end() && line->metres.least + laps <= to; ++line)
            add(*line, laps);
    }
}

std::span<const Vec3> RepairWindow::requiredPointsAt(double metres) const {
    return m_sights.empty() || metres < from || metres > to ? std::span<const Vec3>() : m_sights[binOf(metres)];
}

bool RepairWindow::sees(Vec3 eye, double metres) const {
    return std::ranges::none_of(requiredPointsAt(metres), [&](Vec3 sight) { return world.hides(eye, sight); });
}

} // namespace railwright
