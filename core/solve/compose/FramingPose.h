#pragma once

#include "core/solve/compose/Actor.h"

namespace railwright {

/// The pose that shows one framing.
struct FramedPose {
    const BuiltSubject* subject = nullptr; ///< The framing's first subject.
    runtime::Frame frame;
};

/// Finds the pose that meets a framing, with room and sight of its subjects. `time` is the scene's. Whatever the
/// framing leaves out stays as near as it can to `before`, the pose of the framing before it. The lens changes only if
/// nothing else will do. Throws an Error if the framing has no subject that can be used.
[[nodiscard]] FramedPose poseFor(const Program& program, const Camera& camera, const StatedFraming& framing,
                                 double time, const FramedPose* before);

/// Says what a picture does not meet of a framing, in words that can follow a colon. Empty if it meets it all.
[[nodiscard]] std::string whatIsUnmet(const Program& program, const Camera& camera, const StatedFraming& framing,
                                      const runtime::Frame& frame);

/// Returns the framing that describes a picture of some subjects, of whom there must be at least one.
[[nodiscard]] StatedFraming framingOf(const runtime::Frame& frame, const std::vector<const BuiltSubject*>& subjects,
                                      double time);

} // namespace railwright
