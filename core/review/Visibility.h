#pragma once

// How much a camera can see of what it is there to show. The rules and repair share these measures.

#include "core/review/Screening.h"

namespace railwright {

/// A subject that is in the picture, with too little of it in sight.
struct Occlusion {
    double shareSeen = 0;
    std::string occluder; ///< The name of the object in front of its highest hidden part.
};

/// Nothing if enough of the subject can be seen in that frame, or if the subject is out of the picture.
[[nodiscard]] std::optional<Occlusion> occlusionOf(const Screening& screening, std::size_t frame,
                                                   const runtime::SubjectPose& subject);

/// The point to test for sight of a camera's target. A target is often on a surface, or in the middle of the object
/// that is filmed, so this is the point just outside that surface or object, on the way to the eye.
[[nodiscard]] Vec3 exposedPointOf(Vec3 target, const Obstacles& obstacles, const runtime::Frame& frame);

/// For how many seconds a take shows each of its subjects and each of its cameras' targets.
[[nodiscard]] std::map<Ref, double> secondsInSight(const Screening& screening);

} // namespace railwright
