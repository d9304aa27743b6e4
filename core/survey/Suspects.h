#pragma once

#include "core/bake/Program.h"
#include "core/survey/Routes.h"

namespace railwright {

/// A fault that a camera has in one cell, as judged from the camera at rest. A walk has yet to confirm it.
struct Suspect {
    Rule rule = Rule::Clipping;
    runtime::CameraId camera = 0; ///< The camera at fault, or the one that takes over.
    Routes::Index arrival = 0;
    std::vector<Vec3> ending; ///< Where to walk on to from the arrival, to show the fault.
};

/// Judges whichever camera is live at each arrival, for each way that the player may face if that matters to the
/// camera.
[[nodiscard]] std::vector<Suspect> suspectsAtRest(const Program& program, const BuiltDirector& director,
                                                  const Routes& routes, const Progress& progress);

/// Judges each change of camera, for flicker and for flipped controls.
[[nodiscard]] std::vector<Suspect> suspectsAtChanges(const Program& program, const BuiltDirector& director,
                                                     const WalkableArea& floor, const Routes& routes);

/// A change that turns the camera's heading by more than this many degrees flips the controls.
inline constexpr double flippingTurn = 120;

/// The degrees between the headings of two frames.
[[nodiscard]] inline double turnBetween(const runtime::Frame& a, const runtime::Frame& b) {
    return std::abs(std::remainder(anglesOf(a.rotation).yaw - anglesOf(b.rotation).yaw, 360));
}

} // namespace railwright
