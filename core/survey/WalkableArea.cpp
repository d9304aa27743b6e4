#include "core/survey/WalkableArea.h"

#include <numeric>

namespace railwright {

double WalkableArea::area() const {
    return std::transform_reduce(cells.begin(), cells.end(), 0.0, std::plus(), std::mem_fn(&FloorCell::area));
}

std::optional<CellIndex> WalkableArea::neighbour(CellIndex cell, int alongX, int alongZ) const {
    const FloorCell& from = cells[cell];
    const auto found = std::ranges::find_if(from.next, [&](CellIndex next) {
        // A drop goes only one way.
        return cells[next].x == from.x + alongX && cells[next].z == from.z + alongZ &&
               std::ranges::count(cells[next].next, cell) > 0;
    });
    return found != from.next.end() ? std::optional(*found) : std::nullopt;
}

CellIndex WalkableArea::nearestTo(Vec3 point) const {
    const auto nearest =
        std::ranges::min_element(cells, {}, [&](const FloorCell& cell) { return distance(cell.position, point); });
    return static_cast<CellIndex>(nearest - cells.begin());
}

} // namespace railwright
