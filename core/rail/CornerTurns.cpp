#include "core/rail/CornerTurns.h"

#include <railwright/Aim.h>
#include <railwright/Easing.h>
#include <railwright/Heading.h>

#include <set>

namespace railwright {

namespace {

/// Turns aim at this share of the limit, which leaves room for the rail's own bends.
constexpr double shareOfLimit = 0.75;
/// The seconds over which one corner may be spread.
constexpr Range spreads{0.4, 12};
constexpr double stepsInSpread = 40;

/// A point with tension.
struct TensePoint {
    double time = 0;   ///< When the rail reaches it.
    double spread = 0; ///< The seconds over which the turning near it is spread.

    [[nodiscard]] Range span() const { return {time - spread, time + spread}; }
    /// The spread at a time. It is whole while the corner is within it, and then dies away, so that the turn joins the
    /// tangent without a jolt.
    [[nodiscard]] double spreadAt(double when) const {
        return spread * runtime::eased(2 - 2 * std::abs(when - time) / spread);
    }
};

/// All that says which way a rider faces, as numbers that can be averaged: the tangent's yaw and pitch, a walker's yaw,
/// and the up vector that the rail carries.
struct Attitude {
    Angles tangent;
    double walkingYaw = 0;
    Vec3 up;

    [[nodiscard]] Attitude plus(const Attitude& change, double share) const {
        return {{tangent.yaw + share * change.tangent.yaw, tangent.pitch + share * change.tangent.pitch},
                walkingYaw + share * change.walkingYaw,
                up + change.up * share};
    }
    /// The change to another attitude, with each yaw going the short way.
    [[nodiscard]] Attitude changeTo(const Attitude& other) const {
        Attitude change = other.plus(*this, -1);
        change.tangent.yaw = std::remainder(change.tangent.yaw, 360);
        change.walkingYaw = std::remainder(change.walkingYaw, 360);
        return change;
    }
};

/// How far the attitude changes at one moment.
struct AttitudeStep {
    double time = 0;
    Attitude change;
};

/// A rail as its riders would follow it if it had no turns.
struct BareRail {
    const runtime::Rail* tables;
    std::vector<runtime::SteepSpan> steepSpans;

    [[nodiscard]] Attitude at(double time) const {
        const runtime::Place place = placeAtTime(*tables, time);
        return {{yawAt(*tables, place), pitchOf(directionAt(*tables, place))},
                walkingYawAt(*tables, steepSpans, place),
                upAt(*tables, place)};
    }
};

/// Makes one turn for points whose spans overlap, by averaging the attitude over the spread at each time.
runtime::CornerTurn turnRound(std::span<const TensePoint> points, Range span, const BareRail& rail) {
    constexpr double mostSteps = 1e6;
    const double narrowest = std::ranges::min(points, {}, &TensePoint::spread).spread;
    const double widest = std::ranges::max(points, {}, &TensePoint::spread).spread;
    const auto steps =
        static_cast<int>(std::clamp(std::ceil((span.most - span.least) * stepsInSpread / narrowest), 1.0, mostSteps));
    const auto timeOf = [&](int step) { return span.least + (span.most - span.least) * step / steps; };

    // On a closed rail, a turn that is cut off at the seam also feels what lies beyond.
    const int margin =
        rail.tables->closed ? static_cast<int>(std::min(widest / 2 / (timeOf(1) - timeOf(0)), mostSteps)) + 1 : 0;
    std::vector<Attitude> bare{rail.at(timeOf(-margin))};
    std::vector<AttitudeStep> changes;
    for (int step = 1 - margin; step <= steps + margin; ++step) {
        bare.push_back(rail.at(timeOf(step)));
        changes.push_back({(timeOf(step - 1) + timeOf(step)) / 2, bare[bare.size() - 2].changeTo(bare.back())});
    }

    runtime::CornerTurn corner{span.least, span.most};
    for (int step = 0; step <= steps; ++step) {
        const double time = timeOf(step);
        double spread = 0;
        for (auto point = std::ranges::lower_bound(points, time - widest, {}, &TensePoint::time);
             point != points.end() && point->time < time + widest; ++point)
            spread = std::max(spread, point->spreadAt(time));
        Attitude mean = bare[static_cast<std::size_t>(step) + static_cast<std::size_t>(margin)];
        for (auto nearby = std::ranges::upper_bound(changes, time - spread / 2, {}, &AttitudeStep::time);
             nearby != changes.end() && nearby->time < time + spread / 2; ++nearby)
            mean = mean.plus(nearby->change,
                             runtime::eased((time - nearby->time) / spread + 0.5) - (nearby->time < time ? 1 : 0));
        corner.directions.push_back(forwardOf(rotationOf(mean.tangent)));
        corner.ups.push_back(unit(mean.up, worldUp));
        corner.headings.push_back(runtime::heading(mean.walkingYaw));
    }
    return corner;
}

/// The degrees a second at which any rider turns at worst, over a span of a turn.
double fastestIn(const runtime::CornerTurn& corner, Range span) {
    const std::size_t steps = corner.directions.size() - 1;
    const double seconds = (corner.end - corner.start) / static_cast<double>(steps);
    const auto indexAt = [&](double time) {
        return static_cast<std::size_t>(std::clamp((time - corner.start) / seconds, 0.0, static_cast<double>(steps)));
    };
    const auto carriedAt = [&](std::size_t index) { return lookAlong(corner.directions[index], corner.ups[index], 0); };
    double most = 0;
    for (std::size_t index = indexAt(span.least); index < indexAt(span.most); ++index) {
        const Vec3 from = corner.directions[index];
        const Vec3 to = corner.directions[index + 1];
        const double yaw = std::remainder(yawOf(to, yawOf(from)) - yawOf(from, yawOf(to)), 360);
        most = std::max({most, std::hypot(yaw, pitchOf(to) - pitchOf(from)),
                         angleBetween(carriedAt(index), carriedAt(index + 1)),
                         angleBetween(corner.headings[index], corner.headings[index + 1])});
    }
    return most / seconds;
}

/// Makes the turns for the points as they are spread now, and widens the spread of each that turns too fast. Returns
/// whether any was widened.
bool makeTurns(std::vector<runtime::CornerTurn>& turns, std::vector<TensePoint>& points, const BareRail& rail,
               double rate) {
    std::vector<Range> spans;
    for (const TensePoint& point : points) {
        Range span = point.span();
        for (; !spans.empty() && spans.back().most >= span.least; spans.pop_back())
            span = {std::min(span.least, spans.back().least), std::max(span.most, spans.back().most)};
        spans.push_back(span);
    }
    turns.clear();
    bool widened = false;
    for (const Range span : spans) {
        const Range played{std::max(span.least, 0.0), std::min(span.most, rail.tables->duration)};
        if (played.most - played.least < 1e-6)
            continue;
        const std::span within(std::ranges::lower_bound(points, span.least, {}, &TensePoint::time),
                               std::ranges::upper_bound(points, span.most, {}, &TensePoint::time));
        turns.push_back(turnRound(within, played, rail));
        for (TensePoint& point : within) {
            const double excess =
                fastestIn(turns.back(), {point.time - point.spread / 2, point.time + point.spread / 2}) / rate;
            if (excess > 1 && point.spread < spreads.most) {
                point.spread = std::min(point.spread * std::clamp(excess * 1.02, 1.1, 4.0), spreads.most);
                widened = true;
            }
        }
    }
    return widened;
}

/// Gives each point of three laps its widest spread in any of them, so that the two halves of a turn meet at the seam.
void spreadAlikeInEveryLap(std::vector<TensePoint>& points) {
    const std::size_t inLap = points.size() / 3;
    for (std::size_t index = 0; index < inLap; ++index) {
        auto [before, own, after] = std::tie(points[index], points[index + inLap], points[index + 2 * inLap]);
        before.spread = own.spread = after.spread = std::max({before.spread, own.spread, after.spread});
    }
}

/// The two halves were sampled at different times, which leaves a small gap. The last half makes it up gradually.
void closeSeam(const runtime::CornerTurn& first, runtime::CornerTurn& last) {
    for (const auto list :
         {&runtime::CornerTurn::directions, &runtime::CornerTurn::ups, &runtime::CornerTurn::headings}) {
        std::vector<Vec3>& samples = last.*list;
        const Vec3 gap = (first.*list).front() - samples.back();
        const auto steps = static_cast<double>(samples.size() - 1);
        for (std::size_t index = 0; index < samples.size(); ++index)
            samples[index] = unit(samples[index] + gap * runtime::eased(static_cast<double>(index) / steps));
    }
}

/// Returns each time at which the rail reaches or leaves a place where any point has tension, in order. Those of a
/// closed rail are given for the lap before and the lap after too.
std::vector<TensePoint> tensePointsOf(const Rail& rail, const runtime::Rail& tables,
                                      const std::vector<Arrival>& arrivals) {
    const auto placeOf = [&](std::size_t index) {
        return rail.closed ? std::fmod(arrivals[index].distance, tables.length) : arrivals[index].distance;
    };
    std::set<double> places;
    for (std::size_t index = 0; index < rail.points.size() && tables.length > 0; ++index)
        if (rail.points[index].tension > 0 && !rail.isGuide(index))
            places.insert(placeOf(index));
    std::set<double> times;
    for (std::size_t index = 0; index < rail.points.size() && !places.empty(); ++index)
        if (places.contains(placeOf(index)))
            times.insert({arrivals[index].time, arrivals[index].time + rail.points[index].hold});
    std::vector<TensePoint> points;
    for (const int lap : rail.closed ? std::vector{-1, 0, 1} : std::vector{0})
        for (const double time : times)
            points.push_back({time + lap * tables.duration, spreads.least});
    return points;
}

} // namespace

std::vector<runtime::CornerTurn> cornerTurnsOf(const Rail& rail, const runtime::Rail& tables,
                                               const std::vector<Arrival>& arrivals, double turnRate) {
    constexpr int mostRounds = 8;
    std::vector<TensePoint> points = tensePointsOf(rail, tables, arrivals);
    if (points.empty())
        return {};
    const BareRail bare{&tables, steepSpansOf(tables)};
    std::vector<runtime::CornerTurn> turns;
    for (int round = 1; makeTurns(turns, points, bare, shareOfLimit * turnRate) && round < mostRounds; ++round)
        if (rail.closed)
            spreadAlikeInEveryLap(points);
    if (rail.closed && !turns.empty() && turns.front().start == 0 && turns.back().end == tables.duration)
        closeSeam(turns.front(), turns.back());
    return turns;
}

} // namespace railwright
