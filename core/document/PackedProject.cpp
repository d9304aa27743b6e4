#include "core/document/PackedProject.h"

#include <algorithm>
#include <span>
#include <utility>

namespace railwright {

namespace {

using Run = std::vector<Point>;
constexpr std::size_t pointsInRun = 48;

/// Takes as many of the earlier runs as match from the end, and from the start those that are where they were. Only
/// the points round an edit are copied, whether it moved them, added them or took them away.
List<Run> runsOf(std::span<const Point> points, std::span<const Shared<Run>> earlier) {
    List<Run> tail;
    for (; !earlier.empty() && earlier.back()->size() <= points.size() &&
           std::ranges::equal(*earlier.back(), points.last(earlier.back()->size()));
         earlier = earlier.first(earlier.size() - 1)) {
        tail.push_back(earlier.back());
        points = points.first(points.size() - tail.back()->size());
    }
    List<Run> runs;
    for (std::size_t index = 0; !points.empty(); ++index) {
        const Shared<Run> old = index < earlier.size() ? earlier[index] : nullptr;
        const bool last = index + 1 >= earlier.size();
        const std::size_t size = last ? (points.size() < 2 * pointsInRun ? points.size() : pointsInRun) : old->size();
        const std::span<const Point> run = points.first(std::min(size, points.size()));
        runs.push_back(old && std::ranges::equal(*old, run) ? old : share(Run(run.begin(), run.end())));
        points = points.subspan(run.size());
    }
    runs.insert(runs.end(), tail.rbegin(), tail.rend());
    return runs;
}

} // namespace

PackedProject::PackedProject(Project project, const PackedProject* before) : m_rest(std::move(project)) {
    const List<PackedRail> none;
    const List<PackedRail>& earlier = before != nullptr ? before->m_rails : none;
    for (const Shared<Rail>& rail : std::exchange(m_rest.rails, {})) {
        const auto old = std::ranges::lower_bound(earlier, rail->id, {},
                                                  [](const Shared<PackedRail>& packed) { return packed->bare.id; });
        const bool known = old != earlier.end() && (*old)->bare.id == rail->id;
        if (known && (*old)->whole.lock() == rail) {
            m_rails.push_back(*old);
            continue;
        }
        PackedRail packed{rail, *rail,
                          runsOf(rail->points, known ? std::span((*old)->runs) : std::span<const Shared<Run>>())};
        packed.bare.points = std::vector<Point>();
        m_rails.push_back(share(std::move(packed)));
    }
}

Project PackedProject::unpack() const {
    Project project = m_rest;
    for (const Shared<PackedRail>& packed : m_rails) {
        Shared<Rail>& whole = project.rails.emplace_back(packed->whole.lock());
        if (whole)
            continue;
        Rail rail = packed->bare;
        for (const Shared<Run>& run : packed->runs)
            rail.points.insert(rail.points.end(), run->begin(), run->end());
        packed->whole = whole = share(std::move(rail));
    }
    return project;
}

} // namespace railwright
