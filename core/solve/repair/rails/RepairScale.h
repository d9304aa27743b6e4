#pragma once

#include "core/bake/Program.h"

#include <vector>

namespace railwright {

/// The scale of the scene around a rail, judged from the project's clearance and the near planes of the rail's cameras.
/// Repair's built-in lengths suit a scene of people and buildings, and are multiplied by these factors for a miniature
/// or a giant scene.
struct RepairScale {
    RepairScale(const Program& program, const BuiltRail& rail);

    /// The radius in metres of a sphere around the eye that contains the near plane of every camera on the rail.
    double nearRadius = 0;
    /// The metres of clearance that the eye should have wherever space allows. Always more than `nearRadius`.
    double clearance = 0;
    double search = 1; ///< The factor for how widely to search. The factor is 1 for the usual clearance of 0.25 m.
    /// The factor for margins and rounding. A generous clearance alone does not raise this factor.
    double tolerance = 1;

    /// Returns the cell sizes, in metres, of the lattices to search, in the order to try them.
    [[nodiscard]] std::vector<double> cellSizes(double railLength) const;
};

} // namespace railwright
