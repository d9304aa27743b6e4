#include "core/solve/compose/StanceSearch.h"

#include <queue>

namespace railwright {

namespace {

constexpr int swings = 24;
constexpr std::array<double, 4> rises{-10, 0, 15, 35};
constexpr std::array<double, 4> pulls{1, 0.75, 0.55, 0.38};
constexpr std::size_t stancesInAll = swings * rises.size() * pulls.size();

// The search's unit of cost is one second spent `swingForUnitCost` degrees round from where the eye should be.

/// Degrees round the pivot. More makes swinging cheaper than rising or pulling in.
constexpr double swingForUnitCost = 40;
/// Degrees up or down that cost as much. More makes the camera look over an obstacle sooner than round it.
constexpr double riseForUnitCost = 15;
/// Cost a second of giving up the whole distance. More keeps the shot's size at the expense of its angle.
constexpr double pullCostPerSecond = 4;
/// Cost of one step across the lattice. More gives a steadier camera, which stays out of place for longer.
constexpr double costPerLatticeStep = 0.5;
/// Cost a second while the actor is wholly hidden. More sends the camera further out of place to keep sight.
constexpr double hiddenCostPerSecond = 30;
/// Cost a second while the eye lacks room or crowds someone. It is over that of hiding, so sight is given up first.
constexpr double crampedCostPerSecond = 60;
/// Cost a second for each `room` by which the clearance is under twice that. More trades place for open space.
constexpr double nearWallCostPerSecond = 4;
/// Cost of a step through the level, which equals ten seconds of a hidden actor. It is finite, so a path always exists.
constexpr double costOfCrossingWall = 300;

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

/// What it costs for a second that an eye is cramped or has lost its actor.
double costOfStanding(const Actor& actor, Vec3 eye, double room) {
    const double clearance = actor.scenery.clearanceAt(eye, 2 * room);
    return hiddenCostPerSecond * (1 - actor.sightFrom(eye)) + (clearance < room ? crampedCostPerSecond : 0) +
           nearWallCostPerSecond * (2 - clearance / room) + (actor.isCrowdedBy(eye) ? crampedCostPerSecond : 0);
}

/// Searches the lattice by Dijkstra's method. The level is asked about a step only when that step is the cheapest left,
/// so a path with nothing in its way costs almost nothing to find.
class StanceSearch {
public:
    StanceSearch(std::vector<const PathMoment*> moments, double room)
        : m_moments(std::move(moments)), m_room(room), m_nodes(m_moments.size() * stancesInAll) {}

    [[nodiscard]] std::vector<Vec3> run(const Progress& progress) {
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
                return changesTo(step.node);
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
                const double straying = std::abs(std::remainder(change.x, 360)) / swingForUnitCost +
                                        std::abs(change.y) / riseForUnitCost + pullCostPerSecond * (1 - change.z);
                const double moving = from ? costPerLatticeStep * (std::abs(swing) + std::abs(stance.rise - was.rise) +
                                                                   std::abs(stance.pull - was.pull))
                                           : 0;
                if (const std::size_t node = moment * stancesInAll + stance.index(); !m_nodes[node].settled)
                    m_open.push({cost + straying * secondsInto(moment) + moving, node, stance, from});
            }
        }
    }

    [[nodiscard]] double costInLevel(const Step& step) {
        const std::size_t index = step.node / stancesInAll;
        const PathMoment& moment = *m_moments[index];
        const Vec3 eye = changedEye(moment, step.stance.change());
        double& standing = m_nodes[step.node].standing;
        if (standing < 0)
            standing = moment.pinned ? 0 : costOfStanding(moment.actor, eye, m_room);
        const bool blocked =
            step.from && moment.actor.scenery.sweep(
                             changedEye(*m_moments[index - 1], m_nodes[*step.from].stance.change()), eye, m_room / 2);
        return standing * secondsInto(index) + (blocked ? costOfCrossingWall : 0);
    }

    [[nodiscard]] std::vector<Vec3> changesTo(std::size_t last) const {
        std::vector<Vec3> changes;
        for (std::optional<std::size_t> node = last; node; node = m_nodes[*node].from)
            changes.push_back(m_nodes[*node].stance.change());
        std::ranges::reverse(changes);
        return changes;
    }

    std::vector<const PathMoment*> m_moments;
    double m_room;
    std::vector<Node> m_nodes;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> m_open;
};

} // namespace

Vec3 changedEye(const PathMoment& moment, Vec3 change) {
    constexpr double steepestRise = 70; // In degrees. Higher than that, a level camera spins as the actor moves.
    const Orbit orbit = Orbit::of(moment.eye - moment.pivot);
    return moment.pivot + Orbit{orbit.bearing + change.x,
                                std::min(orbit.elevation + change.y, std::max(orbit.elevation, steepestRise)),
                                orbit.distance * change.z}
                              .offset();
}

std::vector<Vec3> searchStances(std::vector<const PathMoment*> moments, double room, const Progress& progress) {
    return StanceSearch(std::move(moments), room).run(progress);
}

} // namespace railwright
