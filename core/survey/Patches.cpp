#include "core/survey/Patches.h"

#include <unordered_map>
#include <utility>

namespace railwright {

namespace {

using SuspectOfCell = std::unordered_map<CellIndex, const Suspect*>;

/// The cells that are one step away, or one step along each axis. A thin patch or a border may run diagonally.
std::vector<CellIndex> cellsAround(const WalkableArea& floor, CellIndex cell) {
    std::vector<CellIndex> around = floor.cells[cell].next;
    for (const CellIndex next : floor.cells[cell].next)
        for (const CellIndex second : floor.cells[next].next)
            if (floor.cells[second].x != floor.cells[cell].x && floor.cells[second].z != floor.cells[cell].z)
                around.push_back(second);
    return around;
}

/// Orders a patch's cells from its middle out to its edge.
void putDeepestFirst(std::vector<CellIndex>& cells, const WalkableArea& floor) {
    std::unordered_map<CellIndex, bool> listed;
    for (const CellIndex cell : cells)
        listed[cell] = false;
    const auto isOnEdge = [&](CellIndex cell) {
        return floor.cells[cell].next.size() < 4 ||
               !std::ranges::all_of(floor.cells[cell].next, [&](CellIndex next) { return listed.contains(next); });
    };
    std::vector<CellIndex> inwards;
    std::ranges::copy_if(cells, std::back_inserter(inwards), isOnEdge);
    for (const CellIndex cell : inwards)
        listed[cell] = true;
    for (std::size_t done = 0; done < inwards.size(); ++done)
        for (const CellIndex next : floor.cells[inwards[done]].next)
            if (const auto found = listed.find(next); found != listed.end() && !std::exchange(found->second, true))
                inwards.push_back(next);
    if (inwards.size() == cells.size())
        cells.assign(inwards.rbegin(), inwards.rend());
}

/// Takes the patch that holds a cell out of `left`.
Patch takePatch(SuspectOfCell& left, CellIndex first, const WalkableArea& floor) {
    SuspectOfCell taken;
    taken.insert(left.extract(first));
    Patch patch{.cells = {first}};
    for (std::size_t done = 0; done < patch.cells.size(); ++done)
        for (const CellIndex next : cellsAround(floor, patch.cells[done]))
            if (taken.insert(left.extract(next)).inserted)
                patch.cells.push_back(next);
    putDeepestFirst(patch.cells, floor);
    for (const CellIndex cell : patch.cells) {
        patch.suspects.push_back(taken.at(cell));
        patch.area += floor.cells[cell].area;
    }
    return patch;
}

} // namespace

std::vector<Patch> patchesOf(const std::vector<Suspect>& suspects, const WalkableArea& floor, const Routes& routes) {
    // A border flickers for the cameras on both its sides, and is one fault.
    const auto kindOf = [](const Suspect& suspect) {
        return std::pair(suspect.rule, suspect.rule == Rule::Flicker ? 0 : suspect.camera);
    };
    std::map<std::pair<Rule, runtime::CameraId>, SuspectOfCell> kinds;
    for (const Suspect& suspect : suspects)
        kinds[kindOf(suspect)].try_emplace(routes.arrivals()[suspect.arrival].cell, &suspect);
    std::vector<Patch> patches;
    for (const Suspect& suspect : suspects)
        if (SuspectOfCell& left = kinds[kindOf(suspect)]; left.contains(routes.arrivals()[suspect.arrival].cell))
            patches.push_back(takePatch(left, routes.arrivals()[suspect.arrival].cell, floor));
    std::ranges::stable_sort(patches, {}, [](const Patch& patch) {
        return std::pair(!nameOf(patch.suspects.front()->rule).error, -patch.area);
    });
    return patches;
}

} // namespace railwright
