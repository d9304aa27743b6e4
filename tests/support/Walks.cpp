#include "tests/support/Walks.h"

namespace railwright::test {

namespace {

/// The cells after `from` on a shortest way to a random cell. Steps along x and z take turns, to keep near a straight
/// line.
std::vector<CellIndex> randomLeg(const WalkableArea& floor, CellIndex from, SeededRandom& random) {
    std::map<CellIndex, std::pair<CellIndex, int>> cameFrom{{from, {from, 0}}};
    std::vector<CellIndex> reached{from};
    for (std::size_t done = 0; done < reached.size() && cameFrom[reached[done]].second < 70; ++done) {
        const int depth = cameFrom[reached[done]].second;
        const int x = depth % 2;
        for (const auto& [alongX, alongZ] : {std::pair(x, 1 - x), {-x, x - 1}, {1 - x, x}, {x - 1, -x}})
            if (const auto next = floor.neighbour(reached[done], alongX, alongZ);
                next && floor.cells[*next].clearance > 0 &&
                cameFrom.try_emplace(*next, reached[done], depth + 1).second)
                reached.push_back(*next);
    }
    const auto count = static_cast<double>(reached.size());
    std::vector<CellIndex> leg;
    for (CellIndex cell = reached[static_cast<std::size_t>(random.between(count / 3, count))]; cell != from;
         cell = cameFrom[cell].first)
        leg.insert(leg.begin(), cell);
    return leg;
}

void addStraightened(std::vector<Vec3>& points, const std::vector<CellIndex>& leg, const WalkableArea& floor,
                     const SceneSnapshot& world) {
    const auto at = [&](std::size_t index) { return floor.cells[leg[index]].position; };
    const auto isOpen = [&](Vec3 a, Vec3 b) {
        const Vec3 middle = lerp(a, b, 0.5);
        return !world.sweep(a + worldUp, b + worldUp, 0.6) &&
               std::abs(world.floorBelow(middle + worldUp).value_or(infinity) - middle.y) < 0.3;
    };
    for (std::size_t from = 0, to = 0; from + 1 < leg.size(); from = to) {
        for (to = std::min(from + 24, leg.size() - 1); to > from + 2 && !isOpen(at(from), at(to));)
            --to;
        const int parts = std::max(1, static_cast<int>(std::lround(distance(at(from), at(to)) / 3)));
        for (int part = 1; part <= parts; ++part)
            if (const Vec3 point = lerp(at(from), at(to), 1.0 * part / parts);
                points.empty() || distance(point, points.back()) > 1)
                points.push_back(point);
    }
}

} // namespace

std::optional<Rail> ordinaryWalk(const WalkableArea& floor, const SceneSnapshot& world, SeededRandom& random) {
    auto cell = static_cast<CellIndex>(random.between(0, static_cast<double>(floor.cells.size())));
    std::vector<Vec3> points;
    for (int count = 0; count < 2; ++count) {
        const std::vector<CellIndex> leg = randomLeg(floor, cell, random);
        addStraightened(points, leg, floor, world);
        cell = leg.empty() ? cell : leg.back();
    }
    if (points.size() < 4)
        return std::nullopt;
    for (std::size_t index = 2; index < points.size(); ++index)
        if (angleBetween(points[index] - points[index - 1], points[index - 1] - points[index - 2]) > 125)
            return std::nullopt;
    const BuiltRail rail = buildRail(share(railThrough(points)));
    for (int step = 1; step * 0.4 < rail.tables.length; ++step)
        if (const Vec3 feet = rail.positionAtDistance(step * 0.4);
            world.nearest(feet + worldUp * 1.2, 0.35) ||
            std::abs(feet.y - rail.positionAtDistance((step - 1) * 0.4).y) > 0.3)
            return std::nullopt;
    return *rail.source;
}

} // namespace railwright::test
