#include "core/solve/walk/WalkRoute.h"

#include "core/base/Error.h"
#include "core/solve/walk/Footway.h"

#include <fmt/format.h>
#include <queue>

namespace railwright {

namespace {

/// Places for the feet, each with the effort of getting there from the first.
using Footprints = std::vector<Footway::Footfall>;

/// An A* search over a level grid round the start, in which each square may have several floors.
class FootwaySearch {
public:
    FootwaySearch(const Footway& footway, Vec3 start, Vec3 goal)
        : m_footway(footway), m_start(start), m_goal(goal),
          m_spacing(std::max(footway.body().radius / 2, distance(start, goal) / squaresAlongWay)) {
        reach({start, 0}, 0);
    }

    /// Returns nothing if there is no way.
    [[nodiscard]] Footprints run() {
        for (std::size_t visits = 0; !m_open.empty() && visits < mostVisits;) {
            const std::size_t index = m_open.top().second;
            m_open.pop();
            const Footway::Footfall here = m_steps[index].at;
            if (!m_visited.insert(squareOf(here.feet)).second)
                continue;
            ++visits;
            if (const auto last =
                    distance(here.feet, m_goal) < 2 * m_spacing ? m_footway.walk(here.feet, m_goal) : std::nullopt)
                return footprintsTo(index, {last->feet, here.effort + last->effort});
            for (const double x : {-m_spacing, 0.0, m_spacing})
                for (const double z : {-m_spacing, 0.0, m_spacing})
                    if (const Vec3 place = here.feet + Vec3{x, 0, z}; !m_visited.contains(squareOf(place)))
                        if (const auto next = m_footway.walk(here.feet, place))
                            reach({next->feet, here.effort + next->effort}, index);
        }
        return {};
    }

private:
    static constexpr double squaresAlongWay = 120;
    static constexpr std::size_t mostVisits = 30'000;

    struct Step {
        Footway::Footfall at;
        std::size_t previous = 0;
    };

    [[nodiscard]] std::array<long long, 3> squareOf(Vec3 feet) const {
        const Vec3 offset = feet - m_start;
        return {std::llround(offset.x / m_spacing), std::llround(offset.y / m_footway.body().step),
                std::llround(offset.z / m_spacing)};
    }

    void reach(Footway::Footfall at, std::size_t previous) {
        constexpr double haste = 1.3; // Above 1, the search is far quicker in the open, and its way a little longer.
        m_open.emplace(at.effort + haste * distance(at.feet, m_goal), m_steps.size());
        m_steps.push_back({at, previous});
    }

    [[nodiscard]] Footprints footprintsTo(std::size_t index, Footway::Footfall last) const {
        Footprints prints{last};
        for (; index > 0; index = m_steps[index].previous)
            prints.push_back(m_steps[index].at);
        prints.push_back(m_steps.front().at);
        std::ranges::reverse(prints);
        return prints;
    }

    using Candidate = std::pair<double, std::size_t>;

    const Footway& m_footway;
    Vec3 m_start;
    Vec3 m_goal;
    double m_spacing;
    std::vector<Step> m_steps;
    std::set<std::array<long long, 3>> m_visited;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> m_open;
};

/// The effort of going straight from each place to the next, on a floor that keeps near to those straight lines.
double effortThrough(const Footway& footway, std::span<const Vec3> places) {
    double effort = 0;
    for (std::size_t index = 1; index < places.size() && effort < infinity; ++index) {
        const std::optional<Footway::Footfall> leg = footway.walk(places[index - 1], places[index]);
        effort += leg && leg->stray < footway.body().step ? leg->effort : infinity;
    }
    return effort;
}

/// A way with fewer corners is worth a little more effort.
bool isWorthIt(const Footway& footway, double effort, double before) {
    return effort < infinity && effort <= 1.04 * before + footway.body().radius;
}

/// Keeps only the corners: from each, the furthest footprint that it is worth going straight to.
std::vector<Vec3> cornersOfWay(const Footway& footway, const Footprints& prints) {
    std::vector<Vec3> corners{prints.front().feet};
    for (std::size_t from = 0; from + 1 < prints.size();) {
        std::size_t to = prints.size() - 1;
        while (to > from + 1 &&
               !isWorthIt(footway, effortThrough(footway, std::array{prints[from].feet, prints[to].feet}),
                          prints[to].effort - prints[from].effort))
            --to;
        corners.push_back(prints[to].feet);
        from = to;
    }
    return corners;
}

/// Returns one corner that can take the place of the middle two of four.
std::optional<Vec3> cornerForTwo(const Footway& footway, std::span<const Vec3> four) {
    const double before = effortThrough(footway, four);
    const Vec3 sideways = unit(cross(worldUp, four[3] - four[0]), worldAxes[0]) * footway.body().radius;
    for (const double aside : {0, 1, -1, 2, -2, 4, -4, 8, -8})
        if (const auto corner = footway.footfallAt(lerp(four[1], four[2], 0.5) + sideways * aside);
            corner && isWorthIt(footway, effortThrough(footway, std::array{four[0], corner->feet, four[3]}), before))
            return corner->feet;
    return std::nullopt;
}

/// The search hugs whatever it goes round, in many small turns. A walker takes one, a little further out.
std::vector<Vec3> withFewerCorners(const Footway& footway, std::vector<Vec3> corners) {
    for (std::size_t first = 0; first + 3 < corners.size();) {
        const std::optional<Vec3> one = cornerForTwo(footway, std::span(corners).subspan(first, 4));
        if (!one) {
            ++first;
            continue;
        }
        corners[first + 1] = *one;
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(first) + 2);
        first -= first > 0 ? 1 : 0;
    }
    return corners;
}

/// Whether a rail's curve, which bulges beyond the straight line from a point to the next, is much the worse for it.
bool bulgesTooFar(const Footway& footway, const BuiltRail& rail, std::size_t point) {
    const Range along{rail.arrivals[point].distance, rail.arrivals[point + 1].distance};
    const auto pieces = static_cast<int>(std::clamp((along.most - along.least) / footway.body().radius, 1.0, 1000.0));
    const std::array ends{rail.source->points[point].position, rail.source->points[point + 1].position};
    Footway::Footfall walked{ends[0], 0};
    for (int piece = 1; piece <= pieces; ++piece) {
        const runtime::Place place =
            placeAtDistance(rail.tables, std::lerp(along.least, along.most, 1.0 * piece / pieces));
        const std::optional<Footway::Footfall> next = footway.walk(walked.feet, positionAt(rail.tables, place));
        if (!next)
            return true;
        walked = {next->feet, walked.effort + next->effort};
    }
    return walked.effort > 2 * effortThrough(footway, ends);
}

/// Tightens the curve wherever it has to be, at most to straight lines.
Rail withBulgesTightened(const Footway& footway, Rail rail) {
    for (const double tension : {0.5, 1.0, 1.0}) {
        const BuiltRail built = buildRail(share(rail));
        for (std::size_t point = 0; point + 1 < built.arrivals.size() && rail.points.size() > 2; ++point)
            if (bulgesTooFar(footway, built, point))
                rail.points[point].tension = rail.points[point + 1].tension = tension;
    }
    return rail;
}

} // namespace

Rail findWalk(const Program& program, const BuiltSubject& walker, double time, Vec3 place) {
    const Footway footway(program, walker, time);
    const std::string& name = walker.source->name;
    const Vec3 feet = walker.poseAt(time).position;
    const std::optional<Vec3> start = footway.roomNear(feet);
    const std::optional<Vec3> goal = footway.roomNear(place);
    if (!start || !goal)
        throw Error(fmt::format(R"("{}" has no room to stand {}.)", name, start ? "there" : "where it is now"));
    if (distance(feet, *goal) < footway.body().radius / 2)
        throw Error(fmt::format(R"("{}" is there already.)", name));
    const Footprints prints = FootwaySearch(footway, *start, *goal).run();
    if (prints.empty())
        throw Error(fmt::format(R"("{}" has no way to walk there. Try a nearer place, or lay a rail for it.)", name));

    Rail rail;
    for (const Vec3 corner : withFewerCorners(footway, cornersOfWay(footway, prints)))
        rail.points.push_back({corner});
    rail = withBulgesTightened(footway, std::move(rail));
    if (length(across(*start - feet, worldUp)) > 1e-3)
        rail.points.insert(rail.points.begin(), {feet});
    for (Point& point : rail.points)
        point.position = tidy(point.position);
    return rail;
}

} // namespace railwright
