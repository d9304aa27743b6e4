#pragma once

#include "core/solve/compose/Actor.h"

namespace railwright {

/// One moment of a camera move that has to keep a subject in sight.
struct PathMoment {
    double time = 0; ///< On the camera's clock.
    Actor actor;
    Vec3 pivot;          ///< What the camera goes round.
    Vec3 eye;            ///< Where the camera should be.
    bool pinned = false; ///< Whether it must be exactly there.
};

} // namespace railwright
