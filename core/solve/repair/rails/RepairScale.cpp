#include "core/solve/repair/rails/RepairScale.h"

#include "core/solve/repair/rails/DetourSearch.h"

namespace railwright {

RepairScale::RepairScale(const Program& program, const BuiltRail& rail) {
    constexpr double spare = 0.05;
    const double usualClearance = CheckSettings().clearance;
    const double asked = program.project.settings->check.clearance;
    for (const auto& camera : program.cameras)
        if (camera->rail.get() == &rail)
            nearRadius = std::max(nearRadius, camera->nearRadius());
    const double byLens = nearRadius / (usualClearance - spare);
    search = std::max(asked / usualClearance, byLens);
    tolerance = std::min(search, std::max(byLens, 1.0));
    clearance = std::max(asked, nearRadius + spare * tolerance);
}

std::vector<double> RepairScale::cellSizes(double railLength) const {
    // Try the usual lattice, then a fine lattice for narrow gaps, then coarser lattices that reach further.
    std::vector<double> cells{0.25 * search, 0.1 * tolerance, 0.5 * search, search};
    // A small clearance need not mean a miniature: the camera may just stay close to the walls of an ordinary scene. So
    // coarser lattices are added, up to the ordinary scale.
    while (cells.back() < 1 && cells.back() * latticeReach < railLength)
        cells.push_back(std::min(3 * cells.back(), 1.0));
    return cells;
}

} // namespace railwright
