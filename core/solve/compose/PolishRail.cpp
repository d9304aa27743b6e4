#include "core/solve/compose/PolishRail.h"

#include "core/rail/BuiltRail.h"

namespace railwright {

namespace {

// Each cost is for one moment of the path. Its unit is a moment with twice `briskJerk`.

/// Metres a second cubed, above which jerk costs. Less gives a smoother move, which keeps less closely to the path.
constexpr double briskJerk = 60;
/// Degrees a second, above which turning costs. Less keeps the camera further from an actor that it passes.
constexpr double briskTurn = 90;
/// Cost of turning at twice `briskTurn`. More accepts jerk to be rid of a fast pan.
constexpr double costOfDoubleTurn = 3;
/// Cost of an eye on a surface, which falls to nothing at `room`. More gives up smoothness and sight for clearance.
constexpr double costOfNoRoom = 20;
/// Cost of passing through the level between two moments. It is the greatest, so that touching a wall is preferred.
constexpr double costOfPiercing = 40;
/// Cost of an eye that crowds one of the cast. More moves the camera nearer to walls to keep away from people.
constexpr double costOfCrowding = 5;
/// The share of the lines of sight that must be clear, and the cost of being short of that by all of them. More of
/// either accepts a rougher move to keep the actor in sight.
constexpr double enoughSight = 0.7;
constexpr double costOfLostSight = 3;
/// Cost for each `room` between the rail and the path. It is so small that it only decides between equal faults.
constexpr double costPerRoomStrayed = 0.02;

/// How far each pass tries moving a point, in units of `room`. More passes find a better rail, and take longer.
constexpr std::array strideOfPasses{3.0, 3.0, 3.0, 1.5, 1.5, 1.5, 0.7, 0.7, 0.7, 0.3, 0.3};
/// The seconds by which a pass tries retiming a point, for each `room` of its stride.
constexpr double secondsPerRoom = 0.1;

/// Moves a rail's points one at a time, by ever smaller steps, wherever that lessens its faults.
class RailPolisher {
public:
    RailPolisher(const std::vector<PathMoment>& path, double room, const Rail& rail,
                 const std::set<std::size_t>& chosen)
        : m_path(path), m_room(room), m_built(buildRail(share(rail))), m_momentOf(chosen.begin(), chosen.end()) {}

    [[nodiscard]] bool hasFault() const { return costOf(m_built, 0, m_path.size() - 1).faults > 0; }

    [[nodiscard]] Rail polished(const Progress& progress) {
        for (const double stride : strideOfPasses)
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
        Cost cost;
        Vec3 before;
        for (std::size_t index = first; index <= last; ++index) {
            const PathMoment& moment = m_path[index];
            const Actor& actor = moment.actor;
            const auto eyeAfter = [&](double seconds) {
                return positionAt(rail.tables, placeAtTime(rail.tables, moment.time + seconds));
            };
            const Vec3 eye = eyeAfter(0);
            // The jerk is the third difference of places a tenth of a second apart, divided by that tenth cubed.
            if (moment.time >= 0.1 && moment.time + 0.2 <= rail.tables.duration)
                cost.faults += std::max(
                    1000 * length(eyeAfter(0.2) - eyeAfter(-0.1) - (eyeAfter(0.1) - eye) * 3) / briskJerk - 1, 0.0);
            const double clearance = actor.scenery.clearanceAt(eye, m_room);
            cost.faults += costOfNoRoom * (1 - clearance / m_room) +
                           std::max(enoughSight - actor.sightFrom(eye), 0.0) * costOfLostSight +
                           (actor.isCrowdedBy(eye) ? costOfCrowding : 0);
            cost.straying += costPerRoomStrayed * distance(eye, moment.eye) / m_room;
            if (index > first) {
                const PathMoment& earlier = m_path[index - 1];
                cost.faults +=
                    distance(before, eye) > clearance && actor.scenery.sweep(before, eye, 0) ? costOfPiercing : 0;
                const double turn =
                    angleBetween(earlier.pivot - before, moment.pivot - eye) / (moment.time - earlier.time);
                cost.faults += std::max(turn / briskTurn - 1, 0.0) * costOfDoubleTurn;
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
        const double later = secondsPerRoom * metres / m_room;
        if (now.faults > 0 && point > 0 && point + 1 < m_momentOf.size() && !tryMoving({}, later))
            tryMoving({}, -later);
    }

    const std::vector<PathMoment>& m_path;
    double m_room;
    BuiltRail m_built;
    std::vector<std::size_t> m_momentOf; ///< For each of the rail's points, the index of its moment.
};

} // namespace

bool needsPolish(const Rail& rail, const std::vector<PathMoment>& path, double room) {
    return RailPolisher(path, room, rail, {}).hasFault();
}

Rail polishRail(const Rail& rail, const std::set<std::size_t>& moments, const std::vector<PathMoment>& path,
                double room, const Progress& progress) {
    return RailPolisher(path, room, rail, moments).polished(progress);
}

} // namespace railwright
