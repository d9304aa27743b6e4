#pragma once

#include "core/bake/Program.h"

#include <vector>

namespace railwright {

/// The size of a rail's scene, going by its clearance and its cameras' near planes. Repair's lengths are written for a
/// scene of people and buildings, and are multiplied by these factors for a miniature or a giant's world.
struct RepairScale {
    RepairScale(const Program& program, const BuiltRail& rail);

    double nearRadius = 0; ///< Of a sphere that holds the near plane of every camera on the rail.
    double clearance = 0;  ///< What the eye should have wherever there is room. It is more than `nearRadius`.
    double search = 1;     ///< The factor for how widely to look. It is 1 for the usual clearance of 0.25 m.
    double tolerance = 1;  ///< The factor for margins and rounding. A generous clearance alone does not raise it.

    /// The cell sizes of the lattices to search, in the order to try them.
    [[nodiscard]] std::vector<double> cellSizes(double railLength) const;
};

} // namespace railwright
