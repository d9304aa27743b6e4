#include "core/rail/BendPace.h"

#include "core/rail/Slopes.h"

namespace railwright {

namespace {

/// However fast the ride cruises, it takes a second for each turn of this many degrees.
constexpr double degreesInSecond = 100;
/// The hardest braking, in m/s². Turning that round at a corner jerks by half of the check's usual limit.
constexpr double hardestBraking = 4;
/// If even this many times the mean speed leaves too little time for the bends, the whole ride is sped up instead.
constexpr double fastestCruise = 3;
constexpr double secondsBetweenKeys = 0.2;
constexpr double mostEvenSteps = 100'000;

/// A place along the rail at which the speed is worked out.
struct Station {
    double metres = 0;
    double bend = 0; ///< Degrees a metre, which is infinite at a corner.
};

/// Returns stations along a rail, and lists those that are at its knots and its end.
std::vector<Station> stationsOf(const runtime::Rail& rail, const ArcLengthFits& fits, double spacing,
                                std::vector<std::size_t>& atKnots) {
    constexpr double leastCorner = 2; // Degrees.
    const auto bendOn = [](const runtime::Segment& segment, double t) {
        const Vec3 velocity = velocityOn(segment, t);
        const double speed = length(velocity);
        return speed > 1e-5 ? degrees(length(cross(velocity, accelerationOn(segment, t))) / (speed * speed * speed))
                            : 0;
    };
    std::vector<Station> stations{{0, bendOn(rail.segments.front(), 0)}};
    Vec3 direction = rail.closed ? directionOn(rail.segments.back(), 1) : directionOn(rail.segments.front(), 0);
    for (std::size_t index = 0; index < rail.segments.size(); ++index) {
        const runtime::Segment& segment = rail.segments[index];
        atKnots.push_back(stations.size() - 1);
        stations.back().bend = std::max(stations.back().bend, bendOn(segment, 0));
        if (angleBetween(direction, directionOn(segment, 0)) > leastCorner)
            stations.back().bend = infinity;
        for (std::size_t piece = fits.firstPieces[index]; piece < fits.firstPieces[index + 1]; ++piece) {
            const double metres = distanceAt(rail, {piece, 1}) - rail.pieces[piece].start;
            const int steps = static_cast<int>(metres / spacing) + 2;
            for (int step = 1; step <= steps && metres > 0; ++step) {
                const double t = parameterIn(rail.pieces[piece], 1.0 * step / steps);
                stations.push_back({rail.pieces[piece].start + metres * step / steps, bendOn(segment, t)});
            }
        }
        direction = directionOn(segment, 1);
        stations.back().metres = fits.distances[index + 1];
    }
    atKnots.push_back(stations.size() - 1);
    if (rail.closed)
        stations.front().bend = stations.back().bend = std::max(stations.front().bend, stations.back().bend);
    return stations;
}

/// Returns a key for each station, with an even acceleration from each to the next.
runtime::Curve rideThrough(const std::vector<Station>& stations, double cruise, bool closed) {
    const double slowest = cruise / 1000;
    runtime::Curve ride(stations.size());
    for (std::size_t index = 0; index < ride.size(); ++index)
        ride[index] = {0, stations[index].metres,
                       std::max(1 / (1 / cruise + stations[index].bend / degreesInSecond), slowest)};
    const auto limit = [](runtime::Key& key, const runtime::Key& from) {
        key.slope = std::min(
            key.slope, std::sqrt(from.slope * from.slope + 2 * hardestBraking * std::abs(key.value - from.value)));
    };
    for (int lap = closed ? 2 : 1; lap > 0; --lap) {
        for (std::size_t index = 1; index < ride.size(); ++index)
            limit(ride[index], ride[index - 1]);
        for (std::size_t index = ride.size() - 1; index > 0; --index)
            limit(ride[index - 1], ride[index]);
        if (closed)
            ride.front().slope = ride.back().slope = std::min(ride.front().slope, ride.back().slope);
    }
    for (std::size_t index = 1; index < ride.size(); ++index)
        ride[index].time = ride[index - 1].time + 2 * std::max(ride[index].value - ride[index - 1].value, 0.0) /
                                                      (ride[index].slope + ride[index - 1].slope);
    return ride;
}

} // namespace

BendPace bendPaceOf(const runtime::Rail& rail, const ArcLengthFits& fits, double seconds) {
    const double mean = rail.length / seconds;
    std::vector<std::size_t> atKnots;
    const std::vector<Station> stations = stationsOf(
        rail, fits, rail.length / std::clamp(seconds / secondsBetweenKeys * 2, 50.0, mostEvenSteps), atKnots);
    Range cruise{mean, fastestCruise * mean};
    for (int halving = 0; halving < 8; ++halving) {
        const double tried = (cruise.least + cruise.most) / 2;
        (rideThrough(stations, tried, rail.closed).back().time > seconds ? cruise.least : cruise.most) = tried;
    }
    BendPace pace{rideThrough(stations, cruise.most, rail.closed)};
    for (const std::size_t station : atKnots)
        pace.knotSeconds.push_back(pace.ride[station].time);
    return pace;
}

runtime::Curve timedRide(const BendPace& pace, const runtime::Curve& clock, std::vector<double> times) {
    std::ranges::transform(clock, std::back_inserter(times), &runtime::Key::time);
    std::ranges::sort(times);
    const double longestStep = std::max(std::min(secondsBetweenKeys, times.back() / 50), times.back() / mostEvenSteps);
    runtime::Curve curve;
    const auto add = [&](double time) {
        const double own = valueAt(clock, time);
        curve.push_back({time, valueAt(pace.ride, own), slopeAt(pace.ride, own) * slopeAt(clock, time)});
    };
    add(0);
    for (const double time : times) {
        const double from = curve.back().time;
        const bool holds = valueAt(clock, time) == valueAt(clock, from);
        const int steps = holds ? 1 : static_cast<int>((time - from) / longestStep) + 1;
        for (int step = 1; step <= steps && time > from + 1e-9; ++step)
            add(std::lerp(from, time, 1.0 * step / steps));
    }
    // A slope of over three times the mean beside it would make the curve run backwards.
    for (std::size_t index = 1; index < curve.size(); ++index) {
        const double most = std::max(
            3 * (curve[index].value - curve[index - 1].value) / (curve[index].time - curve[index - 1].time), 0.0);
        for (runtime::Key* key : {&curve[index - 1], &curve[index]})
            key->slope = std::clamp(key->slope, 0.0, most);
    }
    return curve;
}

} // namespace railwright
