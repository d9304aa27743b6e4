#include "core/solve/compose/SightedPath.h"

#include "core/solve/compose/FewestPoints.h"
#include <queue>

namespace railwright {

namespace {

constexpr int swings = 24;
constexpr std::array<double, 4> rises{-10, 0, 15, 35};
constexpr std::array<double, 4> pulls{1, 0.75, 0.55, 0.38};
constexpr std::size_t stancesInAll = swings * rises.size() * pulls.size();

/// A node of the lattice at one moment: how the eye differs from where it should be.
struct Stance {
    int swing = 0; ///< In steps of 15 degrees, which count on past a whole turn.
    int rise = 1;  ///< This member and the next are indices into `rises` and `pulls`.
    int pull = 0;

    [[nodiscard]] bool isValid() const {
        return rise >= 0 && rise < std::ssize(rises) && pull >= 0 && pull < std::ssize(pulls);
    }
    [[nodiscard]] std::size_t index() const {
        return (static_cast<std::size_t>((swing % swings + swings) % swings) * rises.size() +
                static_cast<std::size_t>(rise)) *
                   pulls.size() +
               static_cast<std::size_t>(pull);
    }
    /// The degrees round, the degrees up and the share of the distance.
    [[nodiscard]] Vec3 change() const {
        return {swing * 360.0 / swings, rises.at(static_cast<std::size_t>(rise)),
                pulls.at(static_cast<std::size_t>(pull))};
    }
};

Vec3 changedEye(const PathMoment& moment, Vec3 change) {
    const Orbit orbit = Orbit::of(moment.eye - moment.pivot);
    return moment.pivot + Orbit{orbit.bearing + change.x,
                                std::min(orbit.elevation + change.y, std::max(orbit.elevation, 70.0)),
                                orbit.distance * change.z}
                              .offset();
}

/// What it costs for a second that an eye is cramped or has lost its actor.
double costOfStanding(const Actor& actor, Vec3 eye, double room) {
    const double clearance = actor.scenery.clearanceAt(eye, 2 * room);
    return 30 * (1 - actor.sightFrom(eye)) + (clearance < room ? 60 : 0) + 4 * (2 - clearance / room) +
           (actor.isCrowdedBy(eye) ? 60 : 0);
}

/// Searches the lattice by Dijkstra's method. The level is asked about a step only when that step is the cheapest left,
/// so a path with nothing in its way costs almost nothing to find.
class StanceSearch {
public:
    StanceSearch(std::vector<const PathMoment*> moments, double room)
        : m_moments(std::move(moments)), m_room(room), m_nodes(m_moments.size() * stancesInAll) {}

    [[nodiscard]] std::vector<Stance> run(const Progress& progress) {
        expand(0, 0, std::nullopt);
        for (;;) {
            Step step = m_open.top();
            m_open.pop();
            Node& node = m_nodes[step.node];
            if (node.settled)
                continue;
            if (!std::exchange(step.measured, true)) {
                step.cost += costInLevel(step);
                m_open.push(step);
                continue;
            }
            progress.throwIfCancelled();
            node = {true, node.standing, step.stance, step.from};
            if (step.node / stancesInAll + 1 == m_moments.size())
                return stancesTo(step.node);
            expand(step.node / stancesInAll + 1, step.cost, step.node);
        }
    }

private:
    struct Node {
        bool settled = false;
        double standing = -1; ///< `costOfStanding` here, or -1 until it is measured.
        Stance stance;
        std::optional<std::size_t> from;
    };
    struct Step {
        double cost;
        std::size_t node;
        Stance stance;
        std::optional<std::size_t> from;
        bool measured = false;

        bool operator>(const Step& other) const {
            return std::tie(cost, other.node, from) > std::tie(other.cost, node, other.from);
        }
    };

    [[nodiscard]] double secondsInto(std::size_t moment) const {
        return m_moments[std::max<std::size_t>(moment, 1)]->time -
               m_moments[std::max<std::size_t>(moment, 1) - 1]->time;
    }

    void expand(std::size_t moment, double cost, std::optional<std::size_t> from) {
        const Stance was = from ? m_nodes[*from].stance : Stance();
        const int reach = from ? 1 : swings / 2;
        for (int swing = -reach; swing <= reach; ++swing) {
            for (int move = 0; move < 9; ++move) {
                const Stance stance{was.swing + swing, was.rise + move % 3 - 1, was.pull + move / 3 - 1};
                if (!stance.isValid() || (m_moments[moment]->pinned && stance.index() != Stance().index()))
                    continue;
                const Vec3 change = stance.change();
                const double straying =
                    std::abs(std::remainder(change.x, 360)) / 40 + std::abs(change.y) / 15 + 4 * (1 - change.z);
                const double moving =
                    from ? 0.5 * (std::abs(swing) + std::abs(stance.rise - was.rise) + std::abs(stance.pull - was.pull))
                         : 0;
                if (const std::size_t node = moment * stancesInAll + stance.index(); !m_nodes[node].settled)
                    m_open.push({cost + straying * secondsInto(moment) + moving, node, stance, from});
            }
        }
    }

    [[nodiscard]] double costInLevel(const Step& step) {
        constexpr double costOfWall = 300;
        const std::size_t index = step.node / stancesInAll;
        const PathMoment& moment = *m_moments[index];
        const Vec3 eye = changedEye(moment, step.stance.change());
        double& standing = m_nodes[step.node].standing;
        if (standing < 0)
            standing = moment.pinned ? 0 : costOfStanding(moment.actor, eye, m_room);
        const bool blocked =
            step.from && moment.actor.scenery.sweep(
                             changedEye(*m_moments[index - 1], m_nodes[*step.from].stance.change()), eye, m_room / 2);
        return standing * secondsInto(index) + (blocked ? costOfWall : 0);
    }

    [[nodiscard]] std::vector<Stance> stancesTo(std::size_t last) const {
        std::vector<Stance> stances;
        for (std::optional<std::size_t> node = last; node; node = m_nodes[*node].from)
            stances.push_back(m_nodes[*node].stance);
        std::ranges::reverse(stances);
        return stances;
    }

    std::vector<const PathMoment*> m_moments;
    double m_room;
    std::vector<Node> m_nodes;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> m_open;
};

/// Moves a rail's points one at a time, by ever smaller steps, wherever that lessens its faults.
class RailPolisher {
public:
    RailPolisher(const std::vector<PathMoment>& path, double room, const Rail& rail,
                 const std::set<std::size_t>& chosen)
        : m_path(path), m_room(room), m_built(buildRail(share(rail))), m_momentOf(chosen.begin(), chosen.end()) {}

    [[nodiscard]] bool hasFault() const { return costOf(m_built, 0, m_path.size() - 1).faults > 0; }

    [[nodiscard]] Rail polished(const Progress& progress) {
        for (const double stride : {3.0, 3.0, 3.0, 1.5, 1.5, 1.5, 0.7, 0.7, 0.7, 0.3, 0.3})
            for (std::size_t point = 0; point < m_momentOf.size(); ++point) {
                progress.throwIfCancelled();
                if (!m_path[m_momentOf[point]].pinned)
                    improve(point, stride * m_room);
            }
        return *m_built.source;
    }

private:
    struct Cost {
        double faults = 0;
        double straying = 0; ///< A small cost for leaving the path, which leads the way out of a fault.

        [[nodiscard]] double total() const { return faults + straying; }
    };

    [[nodiscard]] Cost costOf(const BuiltRail& rail, std::size_t first, std::size_t last) const {
        constexpr double briskTurn = 90; // Degrees a second.
        constexpr double briskJerk = 60; // Metres a second cubed.
        Cost cost;
        Vec3 before;
        for (std::size_t index = first; index <= last; ++index) {
            const PathMoment& moment = m_path[index];
            const Actor& actor = moment.actor;
            const auto eyeAfter = [&](double seconds) {
                return positionAt(rail.tables, placeAtTime(rail.tables, moment.time + seconds));
            };
            const Vec3 eye = eyeAfter(0);
            if (moment.time >= 0.1 && moment.time + 0.2 <= rail.tables.duration)
                cost.faults += std::max(
                    1000 * length(eyeAfter(0.2) - eyeAfter(-0.1) - (eyeAfter(0.1) - eye) * 3) / briskJerk - 1, 0.0);
            const double clearance = actor.scenery.clearanceAt(eye, m_room);
            cost.faults += 20 * (1 - clearance / m_room) + std::max(0.7 - actor.sightFrom(eye), 0.0) * 3 +
                           (actor.isCrowdedBy(eye) ? 5 : 0);
            cost.straying += 0.02 * distance(eye, moment.eye) / m_room;
            if (index > first) {
                const PathMoment& earlier = m_path[index - 1];
                cost.faults += distance(before, eye) > clearance && actor.scenery.sweep(before, eye, 0) ? 40 : 0;
                const double turn =
                    angleBetween(earlier.pivot - before, moment.pivot - eye) / (moment.time - earlier.time);
                cost.faults += std::max(turn / briskTurn - 1, 0.0) * 3;
            }
            before = eye;
        }
        return cost;
    }

    void improve(std::size_t point, double metres) {
        const std::size_t first = m_momentOf[std::max<std::size_t>(point, 2) - 2];
        const std::size_t last = m_momentOf[std::min(point + 2, m_momentOf.size() - 1)];
        Cost now = costOf(m_built, first, last);
        const auto tryMoving = [&](Vec3 by, double later) {
            Rail rail = *m_built.source;
            Point& moved = rail.points[point];
            moved.position = tidy(moved.position + by);
            moved.time = later == 0 ? moved.time : tidy(moved.time.value_or(0) + later, 0.001);
            BuiltRail built = buildRail(share(std::move(rail)), &m_built);
            const Cost cost = built.problem.empty() ? costOf(built, first, last) : now;
            if (cost.total() >= now.total())
                return false;
            now = cost;
            m_built = std::move(built);
            return true;
        };
        for (const Vec3 axis : worldAxes)
            if (now.faults > 0 && !tryMoving(axis * metres, 0))
                tryMoving(axis * -metres, 0);
        const double later = 0.1 * metres / m_room;
        if (now.faults > 0 && point > 0 && point + 1 < m_momentOf.size() && !tryMoving({}, later))
            tryMoving({}, -later);
    }

    const std::vector<PathMoment>& m_path;
    double m_room;
    BuiltRail m_built;
    std::vector<std::size_t> m_momentOf; ///< For each of the rail's points, the index of its moment.
};

} // namespace

void keepInSight(std::vector<PathMoment>& path, double room, const Progress& progress) {
    constexpr double secondsInStep = 0.33;
    std::vector<const PathMoment*> steps;
    for (const PathMoment& moment : path)
        if (steps.empty() || moment.pinned || &moment == &path.back() ||
            moment.time - steps.back()->time >= secondsInStep)
            steps.push_back(&moment);
    const std::vector<Stance> stances = StanceSearch(steps, room).run(progress);

    std::vector<Vec3> changes;
    for (std::size_t step = 0; const PathMoment& moment : path) {
        step += step + 2 < steps.size() && moment.time >= steps[step + 1]->time ? 1 : 0;
        changes.push_back(lerp(stances[step].change(), stances[step + 1].change(),
                               (moment.time - steps[step]->time) / (steps[step + 1]->time - steps[step]->time)));
    }
    changes = blurred(changes, 2);
    // The blur has spread some change onto the pinned moments. It is taken away gradually, so that they make no kink.
    for (std::size_t pin = 0; pin < path.size(); ++pin) {
        const Vec3 spread = changes[pin] - Stance().change();
        for (std::size_t index = 0; path[pin].pinned && index < path.size(); ++index)
            changes[index] =
                changes[index] - spread * std::exp(-std::pow((path[index].time - path[pin].time) / 0.5, 2));
    }
    for (std::size_t index = 0; index < path.size(); ++index)
        if (!path[index].pinned)
            path[index].eye = changedEye(path[index], changes[index]);
}

Rail railAlong(const std::vector<PathMoment>& path, double room, std::size_t most, const Progress& progress) {
    std::vector<Point> samples;
    std::vector<double> tolerances;
    std::set<std::size_t> chosen;
    for (const PathMoment& moment : path) {
        if (moment.pinned)
            chosen.insert(samples.size());
        samples.push_back({tidy(moment.eye), moment.time});
        const double roomy = 0.05 * distance(moment.eye, moment.pivot);
        tolerances.push_back(
            std::clamp(moment.actor.scenery.clearanceAt(moment.eye, roomy + room) - room, roomy / 3, roomy));
    }
    const auto fit = [&](double strictness) {
        return throughFewest({}, samples, chosen, most, [&](const BuiltRail& rail, std::size_t index) {
            return strictness *
                   distance(positionAt(rail.tables, placeAtTime(rail.tables, path[index].time)), path[index].eye) /
                   tolerances[index];
        });
    };
    Rail rail = fit(1);
    if (!RailPolisher(path, room, rail, chosen).hasFault())
        return rail;
    rail = fit(4);
    return RailPolisher(path, room, rail, chosen).polished(progress);
}

} // namespace railwright
