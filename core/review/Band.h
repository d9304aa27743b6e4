#pragma once

#include "core/review/Stretch.h"

namespace railwright {

/// A place on a new way, and the place on the rail that it stands for.
struct Bead {
    double metres = 0;
    Vec3 position;
};

/// Draws a way round back towards the rail like a stiff elastic band, without letting it through anything. It
/// minimises the displacement and its first two derivatives, subject to room and sight: a sequence of sparse
/// quadratic programs, each with the level near the band taken as planes. The beads are close and evenly spaced.
[[nodiscard]] std::vector<Bead> relaxBand(const Stretch& stretch, const std::vector<Vec3>& way,
                                          const Progress& progress);

} // namespace railwright
