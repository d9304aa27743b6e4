#pragma once

#include "core/solve/compose/FramingPose.h"
#include "core/solve/compose/SightedPath.h"

namespace railwright {

struct PosedFraming {
    StatedFraming framing;
    FramedPose pose;
};

/// The seconds of the camera's clock during which it turns from one framing's subject to the next's.
[[nodiscard]] Range handoverBetween(const PosedFraming& from, const PosedFraming& to);

/// Returns where a camera would be through its take if there were no level. It has each framing's pose at its time, and
/// in between it travels with the subject and eases from one angle and distance to the next. `poses` must be in order
/// of time, and `offset` is the scene's time at which the camera's clock is at 0.
[[nodiscard]] std::vector<PathMoment> idealPath(const Program& program, const std::vector<PosedFraming>& poses,
                                                double offset, double duration);

} // namespace railwright
