#include "core/review/Stretch.h"

namespace railwright {
namespace {

constexpr std::size_t bins = 200;

/// On a closed rail, the same run on the lap that lies nearest to `metres`.
Range onLapOf(double metres, Range run, const runtime::Rail& rail) {
    const double laps = rail.closed && rail.length > 0 ? snapped(metres - (run.least + run.most) / 2, rail.length) : 0;
    return {run.least + laps, run.most + laps};
}

/// The one of the runs that `metres` is in or within `spare` of, on that lap.
std::optional<Range> runAround(double metres, std::span<const Range> runs, double spare, const runtime::Rail& rail) {
    for (const Range run : runs)
        if (const Range here = onLapOf(metres, run, rail); metres > here.least - spare && metres < here.most + spare)
            return here;
    return std::nullopt;
}

/// The first place from `metres` on, going one `way`, that is at least `spare` from every run.
double pastRuns(double metres, double way, std::span<const Range> runs, double spare, const runtime::Rail& rail) {
    for (std::size_t passed = 0; passed < runs.size(); ++passed) {
        const std::optional<Range> run = runAround(metres, runs, spare * (1 - 1e-9), rail);
        if (!run)
            break;
        metres = way > 0 ? run->most + spare : run->least - spare;
    }
    return metres;
}

} // namespace

Stretch::Stretch(const RailFaults& faults, const BuiltRail& faulty, Range fault, SearchOptions options)
    : rail(faulty), world(faults.world), scale(faults.scale) {
    scale.search = std::max(scale.search, options.cell);
    const double spare = 1.5 * scale.search;
    const double margin =
        std::max(2.5 * rail.meanSpeed(), 10 * scale.search) * std::sqrt(options.cell / (0.25 * scale.search));

    std::vector<Range> avoided = faults.clipping;
    if (options.spansExcursions) {
        avoided.insert(avoided.begin(), faults.excursions.begin(), faults.excursions.end());
        if (const auto excursion = runAround((fault.least + fault.most) / 2, faults.excursions, 0, rail.tables))
            fault = {std::min(fault.least, excursion->least), std::max(fault.most, excursion->most)};
    }

    // It takes in any other clipping that it would end in, and stops short of any that is waived.
    from = pastRuns(fault.least - margin, -1, avoided, spare, rail.tables);
    to = pastRuns(fault.most + margin, 1, avoided, spare, rail.tables);
    for (const Range run : faults.waived) {
        if (const Range other = onLapOf(fault.least, run, rail.tables); other.most < fault.least)
            from = std::max(from, std::min(other.most + scale.clearance, fault.least));
        else if (other.least > fault.most)
            to = std::min(to, std::max(other.least - scale.clearance, fault.most));
    }
    keepWithinOneLap(fault, avoided);
    stopAtPoints(fault, options.keepsMarks);
    if (!isEmpty())
        addSights(faults, fault);
}

double Stretch::onThisLap(double metres) const {
    return onLapOf((from + to) / 2, {metres, metres}, rail.tables).least;
}

/// On a closed rail the two ends may meet. They then meet opposite the fault, or wherever is furthest from all faults.
void Stretch::keepWithinOneLap(Range fault, std::span<const Range> avoided) {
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

void Stretch::stopAtPoints(Range fault, bool keepsMarks) {
    const Rail& source = *rail.source;
    Range between;
    for (std::size_t index = 0; index < source.points.size(); ++index) {
        const Point& point = source.points[index];
        const double metres = onThisLap(rail.arrivals[index].distance);
        const bool inFault = metres >= fault.least - 1e-6 && metres <= fault.most + 1e-6;
        const bool end = !source.closed && (metres == 0 || metres == rail.tables.length);
        if (inFault && (end || point.pinned) && !source.isGuide(index))
            excuse = fmt::format("point {} of the rail \"{}\" is in the fault itself, and {} stays where it is",
                                 index + 1, source.name, end ? "an end point" : "a pinned point");
        if (!point.pinned && (!keepsMarks || inFault || !isMarked(point)))
            continue;
        if (metres <= (fault.least + fault.most) / 2)
            between.least = std::max(between.least, metres);
        else
            between.most = std::min(between.most, metres);
    }
    from = std::max(from, between.least);
    to = std::min(to, between.most);
}

std::size_t Stretch::binOf(double metres) const {
    return static_cast<std::size_t>(std::clamp((metres - from) / (to - from) * bins, 0.0, bins - 1.0));
}

/// Sight is asked for where there is a fault, and where there is sight now. What flicks past in between may stay.
void Stretch::addSights(const RailFaults& faults, Range fault) {
    constexpr std::size_t mostInBin = 4;
    const double apart = 0.4 * scale.search;
    m_sights.resize(bins);
    const auto add = [&](const SightLine& line, double laps) {
        const double metres = line.metres.most + laps;
        const bool inFault = line.inFault || (metres >= fault.least && metres <= fault.most);
        if (metres < from || (!inFault && world.sweep(homeAt(metres), line.point, 0)))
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

std::span<const Vec3> Stretch::sightsAt(double metres) const {
    return m_sights.empty() || metres < from || metres > to ? std::span<const Vec3>() : m_sights[binOf(metres)];
}

bool Stretch::sees(Vec3 eye, double metres) const {
    return std::ranges::none_of(sightsAt(metres), [&](Vec3 sight) { return world.sweep(eye, sight, 0).has_value(); });
}

} // namespace railwright
