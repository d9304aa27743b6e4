#pragma once

#include "core/solve/compose/NamedShot.h"

namespace railwright {

/// What a shot and its reverse have in common.
struct Optics {
    int fov = 0;         ///< Vertical, in degrees.
    double widening = 1; ///< The factor by which a single shows more than the textbook's does.

    auto operator<=>(const Optics&) const = default;
};

/// One way of taking a named shot, before anything is known of the level.
struct ShotCandidate {
    runtime::Frame frame;
    double cost = 0; ///< How far it is from the textbook's angle and lens.
    Optics optics;
};

/// Returns ways of taking a shot, from all round and with several lenses, the textbook's first. Each has the eyes on
/// the upper third, looking room, and the shot's action in the picture. `actors` are the shot's subjects, in its order.
[[nodiscard]] std::vector<ShotCandidate> candidatesFor(const NamedShot& shot, const std::vector<Actor>& actors,
                                                       double aspect);

} // namespace railwright
