#pragma once

#include "core/solve/compose/NamedShot.h"

namespace railwright {

/// One way of taking a named shot, before anything is known of the level.
struct ShotCandidate {
    runtime::Frame frame;
    double cost = 0; ///< How far it is from the textbook's angle and lens.
};

/// Returns ways of taking a shot, from all round and with several lenses, the textbook's first. Each has headroom and
/// looking room. `actors` are the shot's subjects, in its order.
[[nodiscard]] std::vector<ShotCandidate> candidatesFor(const NamedShot& shot, const std::vector<Actor>& actors,
                                                       double aspect);

} // namespace railwright
