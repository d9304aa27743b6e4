#include "core/survey/Explore.h"

#include "core/survey/Suspects.h"

namespace railwright {

/// Random numbers that are the same with every compiler, by the SplitMix64 method.
class Explorer::Dice {
public:
    explicit Dice(std::initializer_list<std::int64_t> seeds) {
        for (const std::int64_t seed : seeds)
            m_state = next() ^ static_cast<std::uint64_t>(seed);
    }

    std::uint64_t next() {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27U) * 0x94d049bb133111eb;
        return bits ^ bits >> 31U;
    }
    double between(double low, double high) {
        return std::lerp(low, high, std::ldexp(static_cast<double>(next() >> 11U), -53));
    }
    bool chance(double share) { return between(0, 1) < share; }
    template <class Range>
    auto oneOf(const Range& range) {
        return std::next(range.begin(), static_cast<std::ptrdiff_t>(next() % range.size()));
    }

private:
    std::uint64_t m_state = 0;
};

namespace {

/// A place far enough off that the player does not arrive.
Vec3 farTowards(Vec3 from, double yaw) {
    return from + heading(yaw) * 100;
}

} // namespace

Explorer::Explorer(const Playtest& playtest, const WalkableArea& floor, const Routes& routes, double spacing,
                   unsigned seed)
    : m_playtest(playtest), m_floor(floor), m_routes(routes) {
    constexpr double blockInSpacings = 4;
    constexpr double mostRepeats = 4;
    constexpr double wantedBlocks = 1500; // A level with fewer is played several times over.
    const double side =
        blockInSpacings * std::max(spacing * std::min(playtest.player().pose.height / 1.5, 1.0), floor.grid.spacing);
    const auto repeats =
        static_cast<int>(std::clamp(std::round(wantedBlocks * side * side / floor.area()), 1.0, mostRepeats));
    const auto blockOf = [&](const FloorCell& cell, double width) {
        const Square block = FloorGrid{floor.grid.origin, width}.squareOf(cell.position);
        return std::array<std::int64_t, 3>{block.z, block.x,
                                           std::lround((cell.position.y - floor.grid.origin.y) / width)};
    };

    // Each block of floor, and each change of camera in it, is played from whichever of its cells draws the lowest lot.
    using Key = std::tuple<std::array<std::int64_t, 3>, Plan::Type, int, runtime::CameraId, runtime::CameraId>;
    std::map<Key, Plan> drawn;
    const auto draw = [&](Plan::Type type, std::size_t index, const FloorCell& cell,
                          std::pair<runtime::CameraId, runtime::CameraId> change) {
        for (int repeat = 0; repeat < (type == Plan::Type::Wait ? 1 : repeats); ++repeat) {
            // Most faults are by walls and ledges, so those cells draw lower.
            const std::uint64_t lot =
                Dice{seed, repeat, cell.square.x, cell.square.z, cell.moment}.next() >> (cell.clearance == 0 ? 2U : 0U);
            const Plan plan{type, index, lot};
            if (Plan& best = drawn
                                 .try_emplace({blockOf(cell, type == Plan::Type::Wait ? 4 * side : side), type, repeat,
                                               change.first, change.second},
                                              plan)
                                 .first->second;
                lot < best.seed)
                best = plan;
        }
    };
    for (CellIndex cell = 0; cell < floor.cells.size(); ++cell)
        draw(Plan::Type::Wander, cell, floor.cells[cell], {});
    const runtime::DirectorSettings& choices = *playtest.director().rules;
    for (Routes::Index arrival = 0; arrival < routes.arrivals().size(); ++arrival)
        if (const runtime::CameraId camera = choices.cameraFor(routes.zonesOf(arrival));
            playtest.director().cameras[camera]->source->hasOwnClock())
            draw(Plan::Type::Wait, arrival, routes.cellOf(arrival), {camera, camera});
    for (std::size_t index = 0; index < routes.crossings().size(); ++index) {
        const auto [from, to] = routes.crossings()[index];
        if (const std::pair change(choices.cameraFor(routes.zonesOf(from)), choices.cameraFor(routes.zonesOf(to)));
            change.first != change.second)
            draw(Plan::Type::Cross, index, routes.cellOf(to), change);
    }
    for (std::size_t index = 0; index < floor.passages.size(); ++index)
        draw(Plan::Type::Pass, index, floor.cells[floor.passages[index].to], {});
    for (const auto& [key, plan] : drawn)
        m_plans.push_back(plan);
}

void Explorer::addWandering(Replay& replay, double seconds, Dice& dice) const {
    double yaw = replay.yaw;
    for (double spent = 0; spent < seconds;) {
        Step& step = replay.steps.emplace_back(Step{tidy(dice.between(0.2, 1.1), 0.05)});
        if (dice.chance(0.88))
            step.to = farTowards(replay.start, yaw);
        step.runs = dice.chance(0.75);
        if (dice.chance(0.3) && m_playtest.player().jumps() > 0)
            step.jump = dice.chance(0.5) ? Jump::High : Jump::Far;
        const runtime::LookInput turn{dice.between(-300, 300) * step.seconds, dice.between(-100, 100)};
        step.turn = dice.chance(0.6) ? turn : runtime::LookInput();
        yaw += dice.chance(0.35) ? 180 : dice.between(0, 360);
        spent += step.seconds;
    }
}

Replay Explorer::wanderFrom(CellIndex cell, Dice& dice) const {
    constexpr double seconds = 2;
    const Player& player = m_playtest.player();
    const std::vector<Routes::Index> arrivals = m_routes.arrivalsAt(cell);
    Replay replay = m_routes.replayTo(*dice.oneOf(arrivals));
    replay.yaw = dice.between(0, 360);
    // What a clip moves may be in a camera's way at any time.
    if (const double later = dice.between(replay.time, replay.time + player.clipSeconds());
        later > replay.time && m_floor.cells[cell].moment == FloorCell::still &&
        player.capsule().clearOfWalls(player.scenery->at(later), replay.start) == replay.start)
        replay.time = later;
    addWandering(replay, seconds, dice);
    replay.yaw += dice.chance(0.5) ? dice.between(0, 360) : 0;
    return replay;
}

Replay Explorer::cross(Routes::Crossing crossing, Dice& dice) const {
    const runtime::DirectorSettings& choices = *m_playtest.director().rules;
    const double blend = choices
                             .transitionFor(choices.cameraFor(m_routes.zonesOf(crossing.from)),
                                            choices.cameraFor(m_routes.zonesOf(crossing.to)))
                             .blend;
    Replay replay = m_routes.replayUpTo(crossing);
    const Vec3 beyond = m_routes.cellOf(crossing.to).position;
    const double yaw = replay.yaw + dice.between(-30, 30);
    const bool runs = dice.chance(0.6);
    replay.steps.push_back({1, beyond, runs});
    replay.steps.push_back({dice.between(0.05, 0.3 + blend), farTowards(beyond, yaw), runs});
    if (dice.chance(0.4))
        replay.steps.push_back({dice.between(0.3, 1), farTowards(beyond, yaw + 180), runs});
    replay.steps.push_back({std::max(blend - m_playtest.director().settings->check.grace, 0.0)});
    return replay;
}

Replay Explorer::replay(std::size_t index) const {
    const Plan plan = m_plans[index];
    const BuiltDirector& director = m_playtest.director();
    Dice dice{static_cast<std::int64_t>(plan.seed), static_cast<int>(plan.type)};
    Replay replay;
    CellIndex cell = 0;
    if (plan.type == Plan::Type::Wander) {
        cell = static_cast<CellIndex>(plan.index);
        replay = wanderFrom(cell, dice);
    } else if (plan.type == Plan::Type::Wait) {
        const auto arrival = static_cast<Routes::Index>(plan.index);
        cell = m_routes.arrivals()[arrival].cell;
        replay = m_routes.replayTo(arrival);
        replay.steps.push_back({clockOf(*director.cameras[director.rules->cameraFor(m_routes.zonesOf(arrival))])});
    } else if (plan.type == Plan::Type::Cross) {
        cell = m_routes.arrivals()[m_routes.crossings()[plan.index].to].cell;
        replay = cross(m_routes.crossings()[plan.index], dice);
    } else {
        cell = m_floor.passages[plan.index].to;
        replay = m_floor.passages[plan.index].way;
        addWandering(replay, dice.between(-1, 1), dice);
    }
    replay.steps.push_back({director.settings->check.grace + 0.1});
    replay.aspect = dice.oneOf(m_playtest.programs())->first;
    const std::vector<Routes::Index> arrivals = m_routes.arrivalsAt(cell);
    const std::vector<ParameterValue> parameters =
        parametersOf(*director.cameras[director.rules->cameraFor(m_routes.zonesOf(*dice.oneOf(arrivals)))]->source);
    replay.parameter = *dice.oneOf(parameters);
    return replay;
}

} // namespace railwright
