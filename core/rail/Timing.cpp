#include "core/rail/Timing.h"

#include "core/base/Error.h"
#include "core/document/FrameTimes.h"
#include "core/rail/BendPace.h"
#include "core/rail/Slopes.h"

#include <fmt/format.h>

#include <span>

namespace railwright {

namespace {

constexpr double sameTime = 1e-9;

/// A point that playback passes. The last stop of a closed rail is the rail's first point again.
struct Stop {
    std::size_t point = 0;
    std::size_t knot = 0;
    double distance = 0;
    double progress = 0; ///< What the rail's pace shares the time out by: metres, segments or a `BendPace`'s seconds.
    double hold = 0;
    bool hasGivenTime = false; ///< Whether the stop's time is given instead of computed.
    bool fixed = false; ///< Whether the stop's time is a key of the timing curve, instead of being read from the curve.
    double time = 0;

    [[nodiscard]] double leaves() const { return time + hold; }
};

std::vector<Stop> stopsOf(const Rail& rail, const std::vector<std::size_t>& knots,
                          const std::vector<double>& distances) {
    std::vector<Stop> stops;
    stops.reserve(rail.points.size() + 1);
    const auto add = [&](std::size_t point, std::size_t knot, std::optional<double> time, double hold) {
        const bool bySegment = rail.pace == Pace::Segment && distances.back() > 0;
        stops.push_back({point, knot, distances[knot], bySegment ? static_cast<double>(knot) : distances[knot], hold,
                         time.has_value(), false, time.value_or(0)});
    };
    for (std::size_t index = 0; index < rail.points.size(); ++index) {
        const Point& point = rail.points[index];
        if (!rail.isGuide(index))
            add(index, knots[index], point.time, point.hold);
        else if (point.time || point.hold > 0)
            throw Error(fmt::format("point {} only steers, so it cannot have a time or a hold", index + 1));
    }
    if (rail.closed)
        add(0, distances.size() - 1, std::nullopt, 0);
    stops.front().hasGivenTime = true;
    return stops;
}

double holdsOf(std::span<const Stop> stops) {
    double sum = 0;
    for (const Stop& stop : stops)
        sum += stop.hold;
    return sum;
}

double naturalDuration(std::span<const Stop> stops) {
    std::size_t last = stops.size() - 1;
    while (!stops[last].hasGivenTime)
        --last;
    return stops[last].time + holdsOf(stops.subspan(last)) +
           (stops.back().distance - stops[last].distance) / defaultSpeed;
}

/// Gives times to the stops between two stops whose times are known. The time is divided in proportion to progress, or
/// evenly if all the stops are at one position. Returns false if there is too little time.
bool distributeTime(std::span<Stop> leg) {
    const double moving = leg.back().time - leg.front().time - holdsOf(leg.first(leg.size() - 1));
    const double progress = leg.back().progress - leg.front().progress;
    if (moving < (progress > 0 ? sameTime : -mostOverlap))
        return false;
    double held = 0;
    for (std::size_t index = 1; index + 1 < leg.size(); ++index) {
        held += leg[index - 1].hold;
        const double share = progress > 0 ? (leg[index].progress - leg.front().progress) / progress
                                          : static_cast<double>(index) / static_cast<double>(leg.size() - 1);
        leg[index].time = leg.front().time + held + std::max(moving, 0.0) * share;
        leg[index].fixed = progress <= 0 || leg[index].hold > 0;
    }
    leg.front().fixed = leg.back().fixed = true;
    return true;
}

void schedule(std::span<Stop> stops, double duration) {
    const bool endsAtGivenTime = stops.back().hasGivenTime;
    if (!endsAtGivenTime)
        stops.back().time = duration - stops.back().hold;
    for (std::size_t from = 0, to = 1; to < stops.size(); ++to) {
        if (!stops[to].hasGivenTime && to + 1 < stops.size())
            continue;
        if (!distributeTime(stops.subspan(from, to - from + 1))) {
            const double earliest = stops[from].time + holdsOf(stops.subspan(from, to - from));
            throw Error(stops[to].hasGivenTime
                            ? fmt::format("point {} has a time of {:g} s, which must be after {:g} s, given the times "
                                          "and holds from point {} on",
                                          stops[to].point + 1, stops[to].time, earliest, stops[from].point + 1)
                            : fmt::format("its duration of {:g} s must be over {:g} s, given the times and holds from "
                                          "point {} on",
                                          duration, earliest + stops[to].hold, stops[from].point + 1));
        }
        from = to;
    }
    if (stops.back().leaves() > duration + mostOverlap)
        throw Error(fmt::format("its duration of {:g} s ends before point {} is done, at {:g} s", duration,
                                stops.back().point + 1, stops.back().leaves()));
}

runtime::Curve curveThrough(std::span<const Stop> stops, double duration) {
    runtime::Curve curve{{0, 0}};
    const auto add = [&](double time, double progress) {
        if (time > curve.back().time + sameTime || progress > curve.back().value)
            curve.push_back({time, progress});
    };
    for (const Stop& stop : stops) {
        if (stop.fixed) {
            add(stop.time, stop.progress);
            add(stop.leaves(), stop.progress);
        }
    }
    add(duration, stops.back().progress);
    smoothInside(curve);
    return curve;
}

/// Returns the ride at the pace "bends", and makes each stop's progress the second at which that ride reaches it.
BendPace paceForBends(std::span<Stop> stops, const Rail& rail, const runtime::Rail& tables, const ArcLengthFits& fits,
                      double duration) {
    // An ease leaves less time for the rest of the ride. One that spreads over it all peaks at 1.5 times the mean
    // speed.
    const double moving = std::max(duration - holdsOf(stops) - stops.front().time, 0.001);
    const EaseLengths eases = easeLengthsOf(rail);
    const bool easesThroughout = rail.ease != Ease::None && (eases.in == 0 || eases.out == 0);
    BendPace pace = bendPaceOf(
        tables, fits, easesThroughout ? moving / 1.5 : std::max(moving - (eases.in + eases.out) / 2, moving / 2));
    for (Stop& stop : stops)
        stop.progress = pace.knotSeconds[stop.knot];
    return pace;
}

/// Finds when playback passes `stop`, which lies between the fixed stops `before` and `after`. The time that
/// `distributeTime` gave the stop is the first guess.
double passingTime(const runtime::Curve& curve, const Stop& before, const Stop& stop, const Stop& after) {
    double early = before.leaves();
    double late = after.time;
    if (stop.progress <= before.progress || stop.progress >= after.progress)
        return stop.progress <= before.progress ? early : late;
    double time = std::clamp(stop.time, early, late);
    for (int halving = 0; halving < 60; ++halving) {
        const double ahead = valueAt(curve, time) - stop.progress;
        if (std::abs(ahead) < 1e-10)
            break;
        (ahead > 0 ? late : early) = time;
        time = (early + late) / 2;
    }
    return time;
}

} // namespace

Timing timingOf(const Rail& rail, const std::vector<std::size_t>& knots, const runtime::Rail& tables,
                const ArcLengthFits& fits) {
    std::vector<Stop> stops = stopsOf(rail, knots, fits.distances);
    Timing timing{.duration = rail.duration.value_or(naturalDuration(stops))};
    const std::optional<BendPace> bends = rail.pace == Pace::Bends && tables.length > 0
                                              ? std::optional(paceForBends(stops, rail, tables, fits, timing.duration))
                                              : std::nullopt;
    schedule(stops, timing.duration);
    timing.curve = curveThrough(stops, timing.duration);
    timing.eases = addEases(timing.curve, rail);

    auto before = stops.begin();
    auto after = stops.begin();
    for (auto stop = stops.begin(); stop != stops.end(); ++stop) {
        if (stop->fixed) {
            before = stop;
            after = std::find_if(stop + 1, stops.end(), [](const Stop& later) { return later.fixed; });
        } else {
            stop->time = passingTime(timing.curve, *before, *stop, *after);
        }
        timing.arrivals.push_back({stop->distance, stop->time});
    }
    if (bends) {
        std::vector<double> times(stops.size());
        std::ranges::transform(stops, times.begin(), &Stop::time);
        timing.curve = timedRide(*bends, timing.curve, std::move(times));
    }
    if (rail.closed)
        timing.arrivals.pop_back();
    if (rail.guided()) {
        timing.arrivals.insert(timing.arrivals.begin(), timing.arrivals.front());
        timing.arrivals.push_back(timing.arrivals.back());
    }
    return timing;
}

} // namespace railwright
