#include "core/document/PackedProject.h"

#include <algorithm>
#include <span>
#include <utility>

namespace railwright {

namespace {

using Chunk = std::vector<Point>;
constexpr std::size_t pointsInChunk = 48;

/// Splits points into chunks, and reuses as many of the `earlier` chunks as possible: those that match counting from
/// the end, and those that still match at their old offset from the start. Only the points around an edit are copied,
/// whether the edit moved, added or removed points.
List<Chunk> chunksOf(std::span<const Point> points, std::span<const Shared<Chunk>> earlier) {
    List<Chunk> tail;
    for (; !earlier.empty() && earlier.back()->size() <= points.size() &&
           std::ranges::equal(*earlier.back(), points.last(earlier.back()->size()));
         earlier = earlier.first(earlier.size() - 1)) {
        tail.push_back(earlier.back());
        points = points.first(points.size() - tail.back()->size());
    }
    List<Chunk> chunks;
    for (std::size_t index = 0; !points.empty(); ++index) {
        const Shared<Chunk> old = index < earlier.size() ? earlier[index] : nullptr;
        const bool last = index + 1 >= earlier.size();
        const std::size_t size =
            last ? (points.size() < 2 * pointsInChunk ? points.size() : pointsInChunk) : old->size();
        const std::span<const Point> chunk = points.first(std::min(size, points.size()));
        chunks.push_back(old && std::ranges::equal(*old, chunk) ? old : share(Chunk(chunk.begin(), chunk.end())));
        points = points.subspan(chunk.size());
    }
    chunks.insert(chunks.end(), tail.rbegin(), tail.rend());
    return chunks;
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
                          chunksOf(rail->points, known ? std::span((*old)->chunks) : std::span<const Shared<Chunk>>())};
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
        for (const Shared<Chunk>& chunk : packed->chunks)
            rail.points.insert(rail.points.end(), chunk->begin(), chunk->end());
        packed->whole = whole = share(std::move(rail));
    }
    return project;
}

} // namespace railwright
