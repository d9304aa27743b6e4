#include "core/survey/reach/Ways.h"

#include "core/bake/CharacterController.h"

namespace railwright {

namespace {

constexpr double longestLeap = 6; ///< In seconds.

double gapBetween(Vec3 from, Vec3 to) {
    return length(across(to - from, worldUp));
}

} // namespace

bool Ways::walks(const SceneSnapshot& world, Vec3 from, Vec3 to) const {
    const double stride = m_capsule.radius / 2;
    // Sliding round a door's jamb takes more strides than the straight way.
    const auto strides = static_cast<int>(3 * gapBetween(from, to) / stride) + 4;
    for (int made = 0; made < strides; ++made) {
        const double gap = gapBetween(from, to);
        if (gap < stride / 8)
            return std::abs(from.y - to.y) < m_capsule.step / 2;
        const std::optional<Vec3> next =
            m_capsule.clearOfWalls(world, from + across(to - from, worldUp) * std::min(stride / gap, 1.0));
        if (!next || gapBetween(from, *next) < stride / 50)
            return false;
        // A crack that is narrower than a square is stepped over.
        const double floor = world.floorBelow(*next + worldUp * m_capsule.step).value_or(-infinity);
        from = {next->x, floor > next->y - m_capsule.step ? floor : next->y, next->z};
    }
    return false;
}

bool Ways::walksOrSidesteps(const SceneSnapshot& world, Vec3 from, Vec3 to) const {
    if (walks(world, from, to))
        return true;
    const Vec3 aside = cross(unit(across(to - from, worldUp)), worldUp) * m_floor.grid.spacing;
    return std::abs(to.y - from.y) <= m_capsule.step && std::ranges::any_of(std::array{0.5, -0.5}, [&](double share) {
               const std::optional<Vec3> via = m_capsule.clearOfWalls(world, lerp(from, to, 0.5) + aside * share);
               const double floor =
                   via ? world.floorBelow(*via + worldUp * m_capsule.step).value_or(-infinity) : -infinity;
               return via && floor > via->y - m_capsule.step && walks(world, from, {via->x, floor, via->z}) &&
                      walks(world, {via->x, floor, via->z}, to);
           });
}

std::array<CellIndex, 4> Ways::walksFrom(CellIndex index) const {
    const FloorCell& cell = m_floor.cells[index];
    const SceneSnapshot& world = m_moments.world(std::max<int>(cell.moment, 0));
    const double mostRise = m_capsule.step + 2 * m_floor.grid.spacing / m_capsule.steepest();
    const bool isOpen = cell.open && !m_moments.movesNear(cell.position, 2 * m_capsule.height);
    std::array<CellIndex, 4> next{noCell, noCell, noCell, noCell};
    for (const CellIndex near : m_floor.cellsNear(cell.square, 1)) {
        const FloorCell& other = m_floor.cells[near];
        const auto way = static_cast<std::size_t>(
            std::ranges::find(FloorCell::ways, Square{other.square.x - cell.square.x, other.square.z - cell.square.z}) -
            FloorCell::ways.begin());
        const double rise = std::abs(other.position.y - cell.position.y);
        if (way < next.size() && next.at(way) == noCell && other.moment == cell.moment && rise <= mostRise &&
            ((isOpen && other.open && rise <= m_capsule.step) ||
             walksOrSidesteps(world, cell.position, other.position)))
            next.at(way) = near;
    }
    return next;
}

double Ways::rangeTo(double rise, int jumps) const {
    const Movement& movement = m_player.movement;
    const auto fallTime = [&](double metres) { return std::sqrt(2 * metres / movement.gravity); };
    const double height = jumps > 0 ? movement.jumpHeight : 0;
    const double each = (rise - m_capsule.step) / std::max(jumps, 1);
    if (each > height || rise < -CharacterController::longestFall)
        return -1;
    return movement.speed * std::min(std::max(jumps, 1) * (fallTime(height) + fallTime(height - each)), longestLeap);
}

std::optional<Passage> Ways::walkAtSomeMoment(CellIndex from, CellIndex to) const {
    const FloorCell& start = m_floor.cells[from];
    const FloorCell& end = m_floor.cells[to];
    const int fixed = std::max(start.moment, end.moment);
    if (std::abs(end.position.y - start.position.y) > m_capsule.step + 2 * m_floor.grid.spacing ||
        (start.moment != FloorCell::still && start.moment != fixed) ||
        (end.moment != FloorCell::still && end.moment != fixed))
        return std::nullopt;
    const bool waits = fixed == FloorCell::still && m_moments.movesNear(start.position, 2 * m_capsule.height);
    const int first = fixed == FloorCell::still ? m_moments.nearestTo(start.time) : fixed;
    for (int later = 0; later < (waits ? m_moments.count() : 1); ++later)
        if (const int moment = (first + later) % m_moments.count();
            walks(m_moments.world(moment), start.position, end.position))
            return Passage{
                from, to, {start.position, 0, m_moments.timeOf(moment), {{1, end.position, false, Jump::None, true}}}};
    return std::nullopt;
}

bool Ways::mayFly(const SceneSnapshot& world, Vec3 from, Vec3 to) const {
    const double apex = std::max(from.y + m_player.jumps() * m_player.movement.jumpHeight, to.y);
    const Vec3 waist = worldUp * m_capsule.waist();
    return std::ranges::any_of(std::array{0.0, 0.5, 1.0}, [&](double share) {
        const double height = std::lerp(std::max(from.y, to.y), apex, share);
        const Vec3 up = Vec3{from.x, height, from.z} + waist;
        const Vec3 over = Vec3{to.x, height, to.z} + waist;
        // A player may also steer in under the edge that it has dropped from.
        const Vec3 out = to.y < from.y - m_capsule.height ? lerp(up, over, 0.5) : over;
        return !world.sweep(up, out, 0) && !world.sweep(from + waist, up, 0) &&
               (!world.sweep(out, to + waist, 0) || (!world.sweep(out, over, 0) && !world.sweep(over, to + waist, 0)));
    });
}

Vec3 Ways::endOfFloor(const SceneSnapshot& world, Vec3 from, Vec3 way) const {
    const auto strides = static_cast<int>(std::ceil(length(way) / (m_capsule.radius / 6)));
    for (int stride = 0; stride < strides; ++stride) {
        Vec3 next = from + way / strides;
        next.y = world.floorBelow(next + worldUp * m_capsule.step).value_or(-infinity);
        if (next.y < from.y - m_capsule.step || m_capsule.clearOfWalls(world, next) != next)
            break;
        from = next;
    }
    return from;
}

std::optional<Passage> Ways::attempt(CellIndex from, Replay way) const {
    const Performed done = perform(way, m_player);
    if (!done.hasFloor)
        return std::nullopt;
    const int moment = m_moments.nearestTo(done.motion.duration());
    const Vec3 waist = worldUp * m_capsule.waist();
    std::pair<double, CellIndex> landing{m_capsule.step + m_floor.grid.spacing, noCell};
    for (const CellIndex near : m_floor.cellsNear(m_floor.grid.squareOf(done.feet), 1))
        if (const FloorCell& cell = m_floor.cells[near];
            cell.moment == (done.rides ? moment : FloorCell::still) &&
            distance(cell.position, done.feet) < landing.first &&
            (done.rides ? !m_moments.world(moment).sweep(done.feet + waist, cell.position + waist, 0)
                        : walks(m_moments.world(moment), done.feet, cell.position)))
            landing = {distance(cell.position, done.feet), near};
    if (landing.second == noCell || m_reached[landing.second])
        return std::nullopt;
    for (std::size_t step = 0; step < way.steps.size(); ++step)
        way.steps[step].seconds =
            static_cast<double>(done.stepEnds[step] - (step > 0 ? done.stepEnds[step - 1] : 0)) / m_player.fps;
    return Passage{from, landing.second, std::move(way)};
}

std::optional<Passage> Ways::leap(CellIndex from, CellIndex to) const {
    const FloorCell& start = m_floor.cells[from];
    const FloorCell& end = m_floor.cells[to];
    const double speed = m_player.movement.speed;
    const double rise = end.position.y - start.position.y;
    const double gap = gapBetween(start.position, end.position);
    const bool meets = end.moment != FloorCell::still && start.moment == FloorCell::still;
    const double time =
        meets ? m_moments.before(end.moment, rangeTo(rise, m_player.jumps()) / speed) : static_cast<double>(start.time);
    const SceneSnapshot& world = m_moments.world(m_moments.nearestTo(time));
    const Vec3 way = unit(across(end.position - start.position, worldUp));
    const Vec3 edge = endOfFloor(world, start.position, way * std::min(gap, 2 * m_floor.grid.spacing));
    const Vec3 back = endOfFloor(world, start.position, way * (-0.7 * speed * CharacterController::secondsToTopSpeed));
    const Step runUp{1, edge, true};
    const auto landing = [&](Jump jump) { return Step{longestLeap, end.position, true, jump, true}; };

    std::optional<Passage> found;
    if (rise < 0 && gapBetween(edge, end.position) < rangeTo(rise, 0))
        found =
            attempt(from, {back, yawOf(way), time, {runUp, {gap / speed + 1, end.position, true, Jump::None, true}}});
    if (!found && m_player.jumps() > 0 && gap < speed * CharacterController::secondsToTopSpeed)
        found = attempt(from, {start.position, yawOf(way), time, {landing(Jump::High)}});
    // A floor that is only just in reach must be met at full speed.
    if (!found && m_player.jumps() > 0)
        found = attempt(
            from,
            {back, yawOf(way), time, {runUp, {longestLeap, end.position + way * m_capsule.radius, true, Jump::Far}}});
    if (!found && m_player.jumps() > 0)
        found = attempt(from, {back, yawOf(way), time, {runUp, landing(Jump::Far)}});
    if (!found && m_player.jumps() > 1)
        found = attempt(from, {back, yawOf(way), time, {runUp, landing(Jump::High)}});
    return found;
}

std::vector<Passage> Ways::passagesFrom(CellIndex index, double lowest) const {
    constexpr int bearings = 12;
    constexpr int mostLooks = 6; // For each bearing and each band of height, of which only one is leapt at.
    constexpr int squaresOverhead = 3;
    const FloorCell& cell = m_floor.cells[index];
    const double spacing = m_floor.grid.spacing;
    // A long leap is best made from an edge, even one so low that it can be walked down.
    const bool isOnRim = std::ranges::any_of(cell.next, [&](CellIndex next) {
        return next == noCell || m_floor.cells[next].position.y < cell.position.y - m_capsule.step / 4;
    });
    const double deepest = std::max(lowest - cell.position.y, -CharacterController::longestFall);
    const int reach = isOnRim ? static_cast<int>(rangeTo(deepest, m_player.jumps()) / spacing) + 2 : squaresOverhead;

    std::vector<Passage> found;
    if (std::optional<Passage> ride =
            cell.moment != FloorCell::still
                ? attempt(index, {cell.position, 0, cell.time, {{m_moments.gapAfter(cell.moment)}}})
                : std::nullopt)
        found.push_back(std::move(*ride));
    std::vector<std::pair<double, CellIndex>> targets;
    for (const CellIndex near : m_floor.cellsNear(cell.square, reach)) {
        if (m_reached[near])
            continue;
        const FloorCell& other = m_floor.cells[near];
        const double gap = gapBetween(cell.position, other.position);
        const double rise = other.position.y - cell.position.y;
        if (std::optional<Passage> walk = gap < 2.2 * spacing && isOnRim ? walkAtSomeMoment(index, near) : std::nullopt)
            return {std::move(*walk)};
        if (const double range = rangeTo(rise, m_player.jumps());
            range >= 0 && gap <= range + 1.5 * spacing && (isOnRim || rise > 0) &&
            (cell.moment == FloorCell::still || other.moment == FloorCell::still || other.moment == cell.moment))
            targets.emplace_back(gap, near);
    }
    std::ranges::sort(targets);
    std::map<std::tuple<long, long, bool>, int> looks;
    for (const auto& [gap, target] : targets) {
        const FloorCell& other = m_floor.cells[target];
        const Vec3 offset = other.position - cell.position;
        int& made = looks[{std::lround(yawOf(unit(across(offset, worldUp))) * bearings / 360),
                           std::lround(offset.y / m_capsule.step), other.moment == FloorCell::still}];
        const int moment = other.moment != FloorCell::still ? other.moment : m_moments.nearestTo(cell.time);
        if (made++ >= mostLooks || !mayFly(m_moments.world(moment), cell.position, other.position))
            continue;
        made = mostLooks;
        if (std::optional<Passage> passage = leap(index, target)) {
            found.push_back(std::move(*passage));
            break;
        }
    }
    return found;
}

} // namespace railwright
