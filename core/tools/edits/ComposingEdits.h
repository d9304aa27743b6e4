#pragma once

#include "core/tools/edits/KeyEdits.h"

namespace railwright {

/// Whether `poseCamera` can put a camera anywhere. Otherwise it can at most turn it.
[[nodiscard]] bool canTravel(const Camera& camera);
[[nodiscard]] bool canPose(const Camera& camera);

/// Makes a camera show a frame at the frame's time, which is the take's. A camera that aims at something goes on aiming
/// at it, at its new place in the picture. A rail gets a point, or has a nearby one moved, and channels that have keys
/// get a key.
[[nodiscard]] Edit poseCamera(const Program& program, const TimedCamera& timed, const runtime::Frame& frame);

/// Keeps a take's picture at a time as a framing of the camera, in place of any at the same time. It places the
/// selected subjects that are in the picture, or else the camera's subject, or else whoever is nearest its middle.
/// Throws an Error if the picture shows nobody.
[[nodiscard]] Edit addFraming(const Program& program, Id take, const TimedCamera& timed, double time,
                              const Selection& selection);

} // namespace railwright
