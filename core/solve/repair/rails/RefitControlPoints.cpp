#include "core/solve/repair/rails/RefitControlPoints.h"

#include "core/solve/KeepTimes.h"

#include <railwright/Dolly.h>
#include <set>

namespace railwright {

namespace {

/// A position that the new curve must pass near, with the clearance and the visibility that the curve must have there.
struct Waypoint {
    double metres = 0;
    Vec3 position;
    double room = 0;
    bool sighted = false;
};

/// A set of changes to the rail's control points.
struct Plan {
    /// The distances along the rail of the points that move onto the band. Neighbouring points at the same position
    /// share one distance.
    std::set<double> moved;
    std::set<std::size_t> added; ///< The indices of the waypoints that become new points.
    /// Maps a point's index to the waypoint that the point slides to, so that no point has to be added there.
    std::map<std::size_t, std::size_t> slid;
};

/// How far a fitted curve falls short of what the waypoints require.
struct FitError {
    double shortfall = 0;  ///< The shortfall summed over all waypoints, or 0 if the curve is good enough.
    std::size_t worst = 0; ///< The index of the waypoint with the greatest shortfall.
    std::vector<double> strays;
};

class ControlPointFitter {
public:
    ControlPointFitter(const RepairWindow& window, const std::vector<PathSample>& band)
        : m_window(window), m_band(band), m_tolerance(window.scale.tolerance) {
        for (const Arrival& arrival : window.rail.arrivals)
            m_metres.push_back(window.onThisLap(arrival.distance));
        for (const PathSample& sample : band)
            m_mostStray =
                std::max(m_mostStray, distance(sample.position, window.originalAt(sample.metres)) + 0.1 * m_tolerance);

        // A point affects two segments on each side, so waypoints are also placed that far outside the repair window.
        const double spacing = band[1].metres - band[0].metres;
        const auto [first, last] = reachOfChanges();
        const auto outside = [&](double from, double to, int skip) {
            const int count = static_cast<int>(std::min((to - from) / spacing, 600.0));
            for (int index = skip; index < count + skip; ++index) {
                const double metres = std::lerp(from, to, 1.0 * index / count);
                addWaypoint({metres, window.originalAt(metres)});
            }
        };
        outside(first, window.from, 0);
        std::ranges::for_each(band, [&](const PathSample& sample) { addWaypoint(sample); });
        outside(window.to, last, 1);
    }

    /// Returns a plan that moves every point that may move, and then adds points where they help most, until there is
    /// no shortfall.
    [[nodiscard]] Plan sufficientPlan(const Progress& progress) const {
        constexpr std::size_t mostAdded = 60;
        Plan plan;
        std::ranges::copy_if(m_metres, std::inserter(plan.moved, plan.moved.end()), [&](double metres) {
            return metres > m_window.from + 1e-6 && metres < m_window.to - 1e-6;
        });
        for (FitError error = measure(plan); error.shortfall > 0 && plan.added.size() < mostAdded;) {
            progress.throwIfCancelled();
            std::optional<std::pair<Plan, FitError>> best;
            for (const std::size_t waypoint : placesToAdd(plan, error)) {
                Plan trial = plan;
                trial.added.insert(waypoint);
                if (FitError outcome = measure(trial); !best || outcome.shortfall < best->second.shortfall)
                    best = {std::move(trial), std::move(outcome)};
            }
            if (!best)
                break;
            std::tie(plan, error) = *best;
        }
        return plan;
    }

    /// Returns the plan without the changes that the curve can do without. Added points are tried first, by removing
    /// them or by sliding an existing point there instead, and then the moves, smallest first.
    [[nodiscard]] Plan pruned(Plan plan, const Progress& progress) const {
        const double shortfall = measure(plan).shortfall;
        const auto tryWithout = [&](auto& changes, auto change) {
            progress.throwIfCancelled();
            changes.erase(change);
            if (measure(plan).shortfall > shortfall)
                changes.insert(change);
        };
        for (const std::size_t waypoint : std::set(plan.added))
            tryWithout(plan.added, waypoint);
        for (const std::size_t waypoint : std::set(plan.added)) {
            const std::size_t point = pointNear(waypoint);
            Plan trial = plan;
            trial.added.erase(waypoint);
            const bool next = plan.added.lower_bound(waypointAt(m_metres[point])) ==
                              (m_metres[point] < m_waypoints[waypoint].metres ? plan.added.find(waypoint)
                                                                              : plan.added.upper_bound(waypoint));
            if (next && plan.moved.contains(m_metres[point]) && maySlide(point) &&
                trial.slid.emplace(point, waypoint).second && measure(trial).shortfall <= shortfall)
                plan = std::move(trial);
        }
        std::vector moved(plan.moved.begin(), plan.moved.end());
        std::ranges::sort(moved, {}, [&](double metres) { return length(moveAt(metres)); });
        for (const double metres : moved)
            if (length(moveAt(metres)) < 1e-4 * m_tolerance || moved.size() <= mostToPutBack)
                tryWithout(plan.moved, metres);
        return plan;
    }

    [[nodiscard]] Rail railOf(const Plan& plan) const {
        const BuiltRail& before = m_window.rail;
        const runtime::Rail& tables = before.tables;
        Rail rail = *before.source;
        const auto finished = [&](Vec3 place) {
            return plan.moved.size() > mostToPutBack ? roundedForFile(place) : rounded(place);
        };
        for (std::size_t index = 0; index < rail.points.size(); ++index)
            if (plan.moved.contains(m_metres[index]))
                rail.points[index].position = finished(rail.points[index].position + moveAt(m_metres[index]));

        for (const auto& [point, waypoint] : plan.slid)
            rail.points[point].position = rounded(m_waypoints[waypoint].position);

        std::map<double, Vec3, std::greater<>> added;
        for (const std::size_t waypoint : plan.added)
            added[tables.closed ? runtime::wrap(m_waypoints[waypoint].metres, tables.length)
                                : m_waypoints[waypoint].metres] = m_waypoints[waypoint].position;
        for (const auto& [metres, position] : added) {
            const auto next = static_cast<std::size_t>(
                std::ranges::upper_bound(before.arrivals, metres, {}, &Arrival::distance) - before.arrivals.begin());
            Point point{rounded(position)};
            if (rail.pace == Pace::Segment) {
                // Each segment gets equal time, so an extra segment would take time from all the others. To prevent
                // that, the new point and its neighbours are given fixed times.
                point.time = roundedForFile(timeAt(tables, placeAtDistance(tables, metres)));
                for (const std::size_t end : {next - 1, next})
                    if (end < before.arrivals.size() && !rail.points[end].time)
                        rail.points[end].time = roundedForFile(before.arrivals[end].time);
            }
            rail.points.insert(rail.points.begin() + static_cast<std::ptrdiff_t>(next), point);
        }
        return rail;
    }

private:
    /// The most moved points for which moves are undone and positions are rounded. On a denser rail the band is the
    /// smoother answer, and putting a point back or rounding it would only make a kink.
    static constexpr std::size_t mostToPutBack = 8;

    /// Rounds a position to millimetres, or to a finer decimal in a miniature scene, so that the point reads well in
    /// the file.
    [[nodiscard]] Vec3 rounded(Vec3 place) const {
        const double step = 0.001 * std::pow(10, std::floor(std::log10(std::min(m_tolerance, 1.0)) + 0.5));
        return roundedForFile({snapped(place.x, step), snapped(place.y, step), snapped(place.z, step)});
    }

    [[nodiscard]] std::pair<double, double> reachOfChanges() const {
        const std::set<double> knots(m_metres.begin(), m_metres.end());
        auto first = knots.upper_bound(m_window.from);
        auto last = knots.lower_bound(m_window.to);
        for (int step = 0; step < 2 && first != knots.begin(); ++step)
            --first;
        if (last != knots.end())
            ++last;
        const double length = m_window.rail.tables.length;
        const double middle = (m_window.from + m_window.to) / 2;
        const bool closed = m_window.rail.tables.closed;
        return {closed && first == knots.begin() ? middle - length / 2 : *first,
                last == knots.end() ? (closed ? middle + length / 2 : length) : *last};
    }

    [[nodiscard]] std::size_t waypointAt(double metres) const {
        return static_cast<std::size_t>(std::ranges::lower_bound(m_waypoints, metres, {}, &Waypoint::metres) -
                                        m_waypoints.begin());
    }

    [[nodiscard]] std::size_t pointNear(std::size_t waypoint) const {
        const auto gap = [&](double metres) { return std::abs(metres - m_waypoints[waypoint].metres); };
        return static_cast<std::size_t>(std::ranges::min_element(m_metres, {}, gap) - m_metres.begin());
    }

    /// Whether a point may slide along the rail. Sliding a point must not change when anything happens.
    [[nodiscard]] bool maySlide(std::size_t point) const {
        const Rail& rail = *m_window.rail.source;
        return point > 0 && rail.pace != Pace::Segment && !hasTimeHoldOrKey(rail.points[point]) &&
               rail.points[point].tension == 0 && std::ranges::count(m_metres, m_metres[point]) == 1;
    }

    void addWaypoint(const PathSample& sample) {
        const RepairScale& scale = m_window.scale;
        const double room = m_window.world.clearanceAt(sample.position, scale.clearance + scale.search);
        const double needed = std::max(std::min(scale.clearance + 0.01 * m_tolerance, room - 0.025 * m_tolerance),
                                       std::min(scale.nearRadius + 0.01 * m_tolerance, room - 0.005 * m_tolerance));
        m_waypoints.push_back({sample.metres, sample.position, needed, m_window.sees(sample.position, sample.metres)});
    }

    [[nodiscard]] Vec3 moveAt(double metres) const {
        const auto next =
            std::ranges::upper_bound(m_band.begin() + 1, m_band.end() - 1, metres, {}, &PathSample::metres);
        const auto moveOf = [&](const PathSample& sample) {
            return sample.position - m_window.originalAt(sample.metres);
        };
        return lerp(moveOf(next[-1]), moveOf(*next), (metres - next[-1].metres) / (next->metres - next[-1].metres));
    }

    [[nodiscard]] FitError measure(const Plan& plan) const {
        constexpr double lostSight = 0.05;
        const BuiltRail trial = buildRail(share(railOf(plan)), &m_window.rail);
        FitError error;
        double most = 0;
        for (const Waypoint& waypoint : m_waypoints) {
            const Vec3 place = positionAt(trial.tables, nearestPlace(trial.tables, waypoint.position));
            const double stray = error.strays.emplace_back(distance(place, waypoint.position));
            if (stray < 0.004 * m_tolerance)
                continue;
            const double shortfall =
                std::max(0.0, stray - m_mostStray) +
                std::max(0.0, waypoint.room - m_window.world.clearanceAt(place, std::max(waypoint.room, 0.0))) +
                (waypoint.sighted && !m_window.sees(place, waypoint.metres) ? lostSight * stray : 0);
            error.shortfall += shortfall;
            if (shortfall > most)
                std::tie(most, error.worst) = std::pair(shortfall, error.strays.size() - 1);
        }
        if (trial.source->curve == CurveType::Uniform)
            measureSpacing(error, trial.tables.segments, most);
        return error;
    }

    /// Adds a shortfall for unevenly spaced points. A uniform curve overshoots in a short segment beside a long
    /// segment, and adding a point to the long segment fixes the overshoot.
    void measureSpacing(FitError& error, const std::vector<runtime::Segment>& segments, double most) const {
        constexpr double mostUneven = 2.5;
        const auto chord = [](const runtime::Segment& segment) { return length(segment.b + segment.c + segment.d); };
        for (std::size_t index = 1; index < segments.size(); ++index) {
            const auto [shorter, longer] = std::ranges::minmax({segments[index - 1], segments[index]}, {}, chord);
            if (chord(longer) <= mostUneven * chord(shorter))
                continue;
            const auto gap = [middle = positionOn(longer, 0.5)](const Waypoint& waypoint) {
                return distance(waypoint.position, middle);
            };
            const auto waypoint = std::ranges::min_element(m_waypoints, {}, gap);
            const double shortfall = gap(*waypoint) < m_mostStray + 0.5 * m_window.scale.search
                                         ? 0.01 * m_tolerance * std::log(chord(longer) / chord(shorter) / mostUneven)
                                         : 0;
            error.shortfall += shortfall;
            if (shortfall > most)
                std::tie(most, error.worst) =
                    std::pair(shortfall, static_cast<std::size_t>(waypoint - m_waypoints.begin()));
        }
    }

    /// Returns the waypoints to try as new points. They are in the segment with the greatest shortfall: where the
    /// shortfall is greatest, where the curve strays furthest, and at the segment's middle.
    [[nodiscard]] std::set<std::size_t> placesToAdd(const Plan& plan, const FitError& error) const {
        std::set<double> knots(m_metres.begin(), m_metres.end());
        for (const std::size_t waypoint : plan.added)
            knots.insert(m_waypoints[waypoint].metres);
        const auto next = knots.upper_bound(m_waypoints[error.worst].metres);
        const double from = next == knots.begin() ? m_waypoints.front().metres : *std::prev(next);
        const double to = next == knots.end() ? m_waypoints.back().metres : *next;
        const double apart = std::min((to - from) / 8, 0.5 * m_tolerance);

        const std::size_t first = waypointAt(from + apart);
        const std::size_t end = waypointAt(to - apart);
        if (first >= end)
            return {};
        std::size_t furthest = first;
        for (std::size_t waypoint = first; waypoint < end; ++waypoint)
            furthest = error.strays[waypoint] > error.strays[furthest] ? waypoint : furthest;
        return {std::clamp(error.worst, first, end - 1), furthest, (first + end) / 2};
    }

    const RepairWindow& m_window;
    const std::vector<PathSample>& m_band;
    double m_tolerance;
    std::vector<double> m_metres; ///< The distance along the rail of each control point.
    std::vector<Waypoint> m_waypoints;
    double m_mostStray = 0;
};

} // namespace

Rail refitControlPoints(const RepairWindow& window, const std::vector<PathSample>& band, const Progress& progress) {
    const ControlPointFitter fitter(window, band);
    return keepingTimes(fitter.railOf(fitter.pruned(fitter.sufficientPlan(progress), progress)), window.rail);
}

} // namespace railwright
