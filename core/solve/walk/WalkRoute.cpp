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

/// Keeps only the corners: from each, the furthest footprint to which going straight is no more effort.
std::vector<Point> cornersOfWay(const Footway& footway, const Footprints& prints) {
    std::vector<Point> corners{{prints.front().feet}};
    for (std::size_t from = 0; from + 1 < prints.size();) {
        const auto isShortCut = [&](const Footway::Footfall& to) {
            const auto straight = footway.walk(prints[from].feet, to.feet);
            return straight && std::abs(straight->feet.y - to.feet.y) < footway.body().step &&
                   straight->effort <= to.effort - prints[from].effort + footway.body().radius;
        };
        std::size_t to = prints.size() - 1;
        while (to > from + 1 && !isShortCut(prints[to]))
            --to;
        corners.push_back({prints[from = to].feet});
    }
    return corners;
}

/// The effort of following a rail's curve, which bulges beyond the straight lines between its points.
double effortAlong(const Footway& footway, const Rail& rail) {
    const BuiltRail built = buildRail(share(rail));
    const auto pieces = static_cast<int>(std::clamp(built.tables.length / footway.body().radius, 1.0, 2000.0));
    Footway::Footfall walked{rail.points.front().position, 0};
    for (int piece = 1; piece <= pieces; ++piece) {
        const auto next = footway.walk(
            walked.feet, positionAt(built.tables, placeAtDistance(built.tables, built.tables.length * piece / pieces)));
        if (!next)
            return infinity;
        walked = {next->feet, walked.effort + next->effort};
    }
    return walked.effort;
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
    rail.points = cornersOfWay(footway, prints);
    for (const double tension : {0.5, 1.0}) {
        if (rail.points.size() == 2 || effortAlong(footway, rail) <= 1.2 * prints.back().effort)
            break;
        for (Point& corner : std::span(rail.points).subspan(1, rail.points.size() - 2))
            corner.tension = tension;
    }
    if (length(across(*start - feet, worldUp)) > 1e-3)
        rail.points.insert(rail.points.begin(), {feet});
    for (Point& point : rail.points)
        point.position = tidy(point.position);
    return rail;
}

} // namespace railwright
