#pragma once

#include "core/bake/LazyTake.h"

namespace railwright {

/// One stretch of a director's take in which one camera is live.
struct DirectedShot {
    Id camera = 0;
    double start = 0;
    double duration = 0;
    double blend = 0;
};

/// Extends the shots of a director's take by its next frame. `time` must not be past the take's duration.
void extendShots(std::vector<DirectedShot>& shots, double time, const DirectorNotes& notes);

/// Bakes a director's take, and returns its shots as they fell.
[[nodiscard]] std::vector<DirectedShot> shotsOf(const LazyTake& take);

} // namespace railwright
