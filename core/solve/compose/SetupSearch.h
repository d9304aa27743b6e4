#pragma once

#include "core/solve/compose/NamedShot.h"

namespace railwright {

/// The most of a single's picture that someone in the foreground may fill. It is under a quarter by enough to allow for
/// the sway of a standing actor and for the error in measuring.
inline constexpr double mostForeground = 0.22;

/// A fixed camera that gives a named shot, and pans to keep its subject in place.
struct Setup {
    NamedShot shot;
    Camera camera;
    runtime::Frame frame;
    double cost = 0; ///< 0 for a textbook shot with nothing in its way, and about 1 for a noticeably worse one.
};

/// Finds the best place for a shot at a time. Returns nothing if no place has room and sight of the subjects.
[[nodiscard]] std::optional<Setup> findSetup(const Program& program, const NamedShot& shot, double time);

/// Finds a single of the first of two subjects, and then its reverse, with the same lens and the same size. If the two
/// cannot be matched, each is the best that there is on its own.
[[nodiscard]] std::array<std::optional<Setup>, 2> findReverses(const Program& program, const NamedShot& shot,
                                                               double time);

} // namespace railwright
