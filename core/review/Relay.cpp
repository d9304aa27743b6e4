#include "core/review/Relay.h"

#include <railwright/Dolly.h>
#include <set>

namespace railwright {

namespace {

/// A place that the new curve must pass near, and what it must have there.
struct Gate {
    double metres = 0;
    Vec3 position;
    double room = 0;
    bool sighted = false;
};

/// A way of changing the rail.
struct Plan {
    std::set<double> moved; ///< The metres of the points that go onto the band. Neighbours at one place share them.
    std::set<std::size_t> added;             ///< The gates that become points.
    std::map<std::size_t, std::size_t> slid; ///< Points, by index, that go to a gate so that none need be added there.
};

struct Verdict {
    double shortfall = 0;  ///< Summed over the gates; 0 if all is well.
    std::size_t worst = 0; ///< The gate that falls shortest.
    std::vector<double> strays;
};

class Layer {
public:
    Layer(const Stretch& stretch, const std::vector<Bead>& band)
        : m_stretch(stretch), m_band(band), m_tolerance(stretch.scale.tolerance) {
        for (const Arrival& arrival : stretch.rail.arrivals)
            m_metres.push_back(stretch.onThisLap(arrival.distance));
        for (const Bead& bead : band)
            m_mostStray =
                std::max(m_mostStray, distance(bead.position, stretch.homeAt(bead.metres)) + 0.1 * m_tolerance);

        // A point steers two segments each way, so the curve is watched that far outside the stretch.
        const double spacing = band[1].metres - band[0].metres;
        const auto [first, last] = reachOfChanges();
        const auto outside = [&](double from, double to, int skip) {
            const int count = static_cast<int>(std::min((to - from) / spacing, 600.0));
            for (int index = skip; index < count + skip; ++index) {
                const double metres = std::lerp(from, to, 1.0 * index / count);
                addGate({metres, stretch.homeAt(metres)});
            }
        };
        outside(first, stretch.from, 0);
        std::ranges::for_each(band, [&](const Bead& bead) { addGate(bead); });
        outside(stretch.to, last, 1);
    }

    /// Moves every point that may move, then adds points where they help most until all is well.
    [[nodiscard]] Plan enough(const Progress& progress) const {
        constexpr std::size_t mostAdded = 60;
        Plan plan;
        std::ranges::copy_if(m_metres, std::inserter(plan.moved, plan.moved.end()), [&](double metres) {
            return metres > m_stretch.from + 1e-6 && metres < m_stretch.to - 1e-6;
        });
        for (Verdict verdict = judge(plan); verdict.shortfall > 0 && plan.added.size() < mostAdded;) {
            progress.mayGoOn();
            std::optional<std::pair<Plan, Verdict>> best;
            for (const std::size_t gate : placesToAdd(plan, verdict)) {
                Plan trial = plan;
                trial.added.insert(gate);
                if (Verdict outcome = judge(trial); !best || outcome.shortfall < best->second.shortfall)
                    best = {std::move(trial), std::move(outcome)};
            }
            if (!best)
                break;
            std::tie(plan, verdict) = *best;
        }
        return plan;
    }

    /// Takes back each change that the curve can do without: the smallest moves first, and then the added points.
    [[nodiscard]] Plan pruned(Plan plan, const Progress& progress) const {
        const double shortfall = judge(plan).shortfall;
        const auto tryWithout = [&](auto& changes, auto change) {
            progress.mayGoOn();
            changes.erase(change);
            if (judge(plan).shortfall > shortfall)
                changes.insert(change);
        };
        for (const std::size_t gate : std::set(plan.added))
            tryWithout(plan.added, gate);
        for (const std::size_t gate : std::set(plan.added)) {
            const std::size_t point = pointNear(gate);
            Plan trial = plan;
            trial.added.erase(gate);
            const bool next =
                plan.added.lower_bound(gateAt(m_metres[point])) ==
                (m_metres[point] < m_gates[gate].metres ? plan.added.find(gate) : plan.added.upper_bound(gate));
            if (next && plan.moved.contains(m_metres[point]) && mayGoAnywhere(point) &&
                trial.slid.emplace(point, gate).second && judge(trial).shortfall <= shortfall)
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
        const BuiltRail& before = m_stretch.rail;
        const runtime::Rail& tables = before.tables;
        Rail rail = *before.source;
        const auto finished = [&](Vec3 place) {
            return plan.moved.size() > mostToPutBack ? tidy(place) : rounded(place);
        };
        for (std::size_t index = 0; index < rail.points.size(); ++index)
            if (plan.moved.contains(m_metres[index]))
                rail.points[index].position = finished(rail.points[index].position + moveAt(m_metres[index]));

        for (const auto& [point, gate] : plan.slid)
            rail.points[point].position = rounded(m_gates[gate].position);

        std::map<double, Vec3, std::greater<>> added;
        for (const std::size_t gate : plan.added)
            added[tables.closed ? runtime::wrap(m_gates[gate].metres, tables.length) : m_gates[gate].metres] =
                m_gates[gate].position;
        for (const auto& [metres, position] : added) {
            const auto next = static_cast<std::size_t>(
                std::ranges::upper_bound(before.arrivals, metres, {}, &Arrival::distance) - before.arrivals.begin());
            Point point{rounded(position)};
            if (rail.pace == runtime::Pace::Segment) {
                // Another segment would take time from all the rest, so this one is given its times.
                point.time = tidy(timeAt(tables, placeAtDistance(tables, metres)));
                for (const std::size_t end : {next - 1, next})
                    if (end < before.arrivals.size() && !rail.points[end].time)
                        rail.points[end].time = tidy(before.arrivals[end].time);
            }
            rail.points.insert(rail.points.begin() + static_cast<std::ptrdiff_t>(next), point);
        }
        return rail;
    }

private:
    /// On a denser rail the band is the smoother answer, and a point put back or rounded would only make a kink.
    static constexpr std::size_t mostToPutBack = 8;

    /// To millimetres, or to a finer decimal in a miniature, so that the point reads well in the file.
    [[nodiscard]] Vec3 rounded(Vec3 place) const {
        const double step = 0.001 * std::pow(10, std::floor(std::log10(std::min(m_tolerance, 1.0)) + 0.5));
        return tidy({snapped(place.x, step), snapped(place.y, step), snapped(place.z, step)});
    }

    [[nodiscard]] std::pair<double, double> reachOfChanges() const {
        const std::set<double> knots(m_metres.begin(), m_metres.end());
        auto first = knots.upper_bound(m_stretch.from);
        auto last = knots.lower_bound(m_stretch.to);
        for (int step = 0; step < 2 && first != knots.begin(); ++step)
            --first;
        if (last != knots.end())
            ++last;
        const double length = m_stretch.rail.tables.length;
        const double middle = (m_stretch.from + m_stretch.to) / 2;
        const bool closed = m_stretch.rail.tables.closed;
        return {closed && first == knots.begin() ? middle - length / 2 : *first,
                last == knots.end() ? (closed ? middle + length / 2 : length) : *last};
    }

    [[nodiscard]] std::size_t gateAt(double metres) const {
        return static_cast<std::size_t>(std::ranges::lower_bound(m_gates, metres, {}, &Gate::metres) - m_gates.begin());
    }

    [[nodiscard]] std::size_t pointNear(std::size_t gate) const {
        const auto gap = [&](double metres) { return std::abs(metres - m_gates[gate].metres); };
        return static_cast<std::size_t>(std::ranges::min_element(m_metres, {}, gap) - m_metres.begin());
    }

    /// Sliding a point along the rail must not change when anything happens.
    [[nodiscard]] bool mayGoAnywhere(std::size_t point) const {
        const Rail& rail = *m_stretch.rail.source;
        return point > 0 && rail.pace == runtime::Pace::Distance && !isMarked(rail.points[point]) &&
               std::ranges::count(m_metres, m_metres[point]) == 1;
    }

    void addGate(const Bead& bead) {
        const RepairScale& scale = m_stretch.scale;
        const double room = m_stretch.world.clearanceAt(bead.position, scale.clearance + scale.search);
        const double needed = std::max(std::min(scale.clearance + 0.01 * m_tolerance, room - 0.025 * m_tolerance),
                                       std::min(scale.nearRadius + 0.01 * m_tolerance, room - 0.005 * m_tolerance));
        m_gates.push_back({bead.metres, bead.position, needed, m_stretch.sees(bead.position, bead.metres)});
    }

    [[nodiscard]] Vec3 moveAt(double metres) const {
        const auto next = std::ranges::upper_bound(m_band.begin() + 1, m_band.end() - 1, metres, {}, &Bead::metres);
        const auto moveOf = [&](const Bead& bead) { return bead.position - m_stretch.homeAt(bead.metres); };
        return lerp(moveOf(next[-1]), moveOf(*next), (metres - next[-1].metres) / (next->metres - next[-1].metres));
    }

    [[nodiscard]] Verdict judge(const Plan& plan) const {
        constexpr double lostSight = 0.05;
        const BuiltRail trial = buildRail(share(railOf(plan)), &m_stretch.rail);
        Verdict verdict;
        double most = 0;
        for (const Gate& gate : m_gates) {
            const Vec3 place = positionAt(trial.tables, nearestPlace(trial.tables, gate.position));
            const double stray = verdict.strays.emplace_back(distance(place, gate.position));
            if (stray < 0.004 * m_tolerance)
                continue;
            const double shortfall =
                std::max(0.0, stray - m_mostStray) +
                std::max(0.0, gate.room - m_stretch.world.clearanceAt(place, std::max(gate.room, 0.0))) +
                (gate.sighted && !m_stretch.sees(place, gate.metres) ? lostSight * stray : 0);
            verdict.shortfall += shortfall;
            if (shortfall > most)
                std::tie(most, verdict.worst) = std::pair(shortfall, verdict.strays.size() - 1);
        }
        if (trial.source->curve == CurveType::Uniform)
            judgeSpacing(verdict, trial.tables.segments, most);
        return verdict;
    }

    /// A uniform curve overshoots in a short segment beside a long one. A point in the long one mends that.
    void judgeSpacing(Verdict& verdict, const std::vector<runtime::Segment>& segments, double most) const {
        constexpr double mostUneven = 2.5;
        const auto chord = [](const runtime::Segment& segment) { return length(segment.b + segment.c + segment.d); };
        for (std::size_t index = 1; index < segments.size(); ++index) {
            const auto [shorter, longer] = std::ranges::minmax({segments[index - 1], segments[index]}, {}, chord);
            if (chord(longer) <= mostUneven * chord(shorter))
                continue;
            const auto gap = [middle = positionOn(longer, 0.5)](const Gate& gate) {
                return distance(gate.position, middle);
            };
            const auto gate = std::ranges::min_element(m_gates, {}, gap);
            const double shortfall = gap(*gate) < m_mostStray + 0.5 * m_stretch.scale.search
                                         ? 0.01 * m_tolerance * std::log(chord(longer) / chord(shorter) / mostUneven)
                                         : 0;
            verdict.shortfall += shortfall;
            if (shortfall > most)
                std::tie(most, verdict.worst) = std::pair(shortfall, static_cast<std::size_t>(gate - m_gates.begin()));
        }
    }

    /// In the segment that falls shortest: where it does, where it strays furthest, and its middle.
    [[nodiscard]] std::set<std::size_t> placesToAdd(const Plan& plan, const Verdict& verdict) const {
        std::set<double> knots(m_metres.begin(), m_metres.end());
        for (const std::size_t gate : plan.added)
            knots.insert(m_gates[gate].metres);
        const auto next = knots.upper_bound(m_gates[verdict.worst].metres);
        const double from = next == knots.begin() ? m_gates.front().metres : *std::prev(next);
        const double to = next == knots.end() ? m_gates.back().metres : *next;
        const double apart = std::min((to - from) / 8, 0.5 * m_tolerance);

        const std::size_t first = gateAt(from + apart);
        const std::size_t end = gateAt(to - apart);
        if (first >= end)
            return {};
        std::size_t furthest = first;
        for (std::size_t gate = first; gate < end; ++gate)
            furthest = verdict.strays[gate] > verdict.strays[furthest] ? gate : furthest;
        return {std::clamp(verdict.worst, first, end - 1), furthest, (first + end) / 2};
    }

    const Stretch& m_stretch;
    const std::vector<Bead>& m_band;
    double m_tolerance;
    std::vector<double> m_metres; ///< Of each point.
    std::vector<Gate> m_gates;
    double m_mostStray = 0;
};

} // namespace

Rail relayAlong(const Stretch& stretch, const std::vector<Bead>& band, const Progress& progress) {
    const Layer layer(stretch, band);
    return keepingTimes(layer.railOf(layer.pruned(layer.enough(progress), progress)), stretch.rail);
}

} // namespace railwright
