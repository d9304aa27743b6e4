#include "core/tools/edits/Reshape.h"

#include "core/rail/Simplify.h"
#include "core/tools/edits/KeyEdits.h"
#include "core/tools/edits/RailEdits.h"

#include <numeric>

namespace railwright {

namespace {

using Indices = std::vector<std::size_t>;

/// Calls `change(rail, built, indices)` for each selected rail, where `indices` are the points to work on.
template <class Change>
Edit reshape(std::string name, const Program& program, const Selection& selection, const Change& change) {
    Edit edit{std::move(name), program.project, selection};
    for (const auto& built : railsToEdit(program, selection)) {
        Indices indices = selectedPoints(selection, built->source->id);
        if (indices.size() < 2) {
            indices.resize(built->source->points.size());
            std::iota(indices.begin(), indices.end(), 0);
        }
        update(edit.project.rails, built->source->id, [&](Rail& rail) { change(rail, *built, indices); });
    }
    return edit;
}

/// Moves each point the fraction `share` of the distance to the line between its neighbours.
void relax(Rail& rail, const Indices& indices, double share) {
    const std::vector<Point> before = rail.points;
    const std::size_t count = before.size();
    const std::size_t fixed = rail.guided() ? 2 : 1;
    for (const std::size_t index : indices) {
        if (!rail.closed && (index < fixed || index + fixed >= count))
            continue;
        const Vec3 previous = before[(index + count - 1) % count].position;
        const Vec3 own = before[index].position;
        const Vec3 next = before[(index + 1) % count].position;
        const double back = distance(previous, own);
        const double on = distance(own, next);
        if (back > 0 && on > 0 && !before[index].pinned)
            rail.points[index].position = roundedForFile(lerp(own, lerp(previous, next, back / (back + on)), share));
    }
}

} // namespace

Edit spaceEvenly(const Program& program, const Selection& selection) {
    return reshape("Space evenly", program, selection, [](Rail& rail, const BuiltRail& built, const Indices& indices) {
        const std::size_t first = indices.front() + (rail.isGuide(indices.front()) ? 1 : 0);
        const bool wholeLoop = rail.closed && indices.size() == rail.points.size();
        const std::size_t last = wholeLoop ? indices.size() : indices.back() - (rail.isGuide(indices.back()) ? 1 : 0);
        const double end = wholeLoop ? built.tables.length : built.arrivals[last].distance;
        for (std::size_t index = first + 1; index < last; ++index) {
            const double share = static_cast<double>(index - first) / static_cast<double>(last - first);
            const double metres = std::lerp(built.arrivals[first].distance, end, share);
            if (!rail.points[index].pinned)
                rail.points[index].position =
                    roundedForFile(positionAt(built.tables, placeAtDistance(built.tables, metres)));
        }
    });
}

Edit smoothRails(const Program& program, const Selection& selection) {
    Edit edit = reshape("Smooth", program, selection, [](Rail& rail, const BuiltRail&, const Indices& indices) {
        // Taubin smoothing: the second step moves outwards, and undoes the shrinking that the first step causes.
        relax(rail, indices, 0.4);
        relax(rail, indices, -0.42);
    });
    edit.project = smoothKeys(std::move(edit.project), selection);
    return edit;
}

Edit simplifyRails(const Program& program, const Selection& selection, double tolerance) {
    Selection rails;
    Edit edit =
        reshape("Simplify", program, selection, [&](Rail& rail, const BuiltRail& built, const Indices& indices) {
            std::vector<bool> keep(rail.points.size(), true);
            for (const std::size_t index : indices)
                keep[index] = rail.points[index] != Point{rail.points[index].position};
            rail = simplified(built, keep, tolerance);
            rails.insert(refTo(rail));
        });
    edit.selection = rails;
    return edit;
}

Edit keepHeight(const Program& program, const Selection& selection, double height) {
    // A point that has sunk into a floor by up to this many metres still counts as being above that floor.
    constexpr double sunk = 0.25;
    const SceneSnapshot floors = program.shownAt(0).without(isSubject);
    return reshape("Keep height above ground", program, selection,
                   [&](Rail& rail, const BuiltRail&, const Indices& indices) {
                       for (const std::size_t index : indices) {
                           Vec3& position = rail.points[index].position;
                           std::optional<double> floor = floors.floorBelow(position + worldUp * sunk);
                           if (const std::optional<Hit> above =
                                   floor ? std::nullopt : floors.cast({position, worldUp}, Surfaces::Colliding))
                               floor = above->position.y;
                           position.y = roundedForFile(floor.value_or(0) + height);
                       }
                   });
}

} // namespace railwright
