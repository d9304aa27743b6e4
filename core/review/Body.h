#pragma once

#include "core/base/Maths.h"

#include <railwright/RigSettings.h>
#include <railwright/Take.h>

namespace railwright {

/// The part of a subject that is within a frame's picture, going by the line from its feet to its head.
struct BodyInFrame {
    double low = 0;       ///< Metres above its feet.
    double high = -1;     ///< Less than `low` if none of it is.
    bool pastFar = false; ///< It is all beyond the far plane.

    [[nodiscard]] bool shows() const { return low <= high; }
};

[[nodiscard]] BodyInFrame bodyInFrame(const runtime::Frame& frame, const runtime::SubjectPose& subject);

/// Degrees from the picture's nearest edge to a point outside it.
[[nodiscard]] double degreesOutside(const runtime::Frame& frame, Vec3 point);

/// A camera inside its subject's body sees with its eyes, and is not there to show it.
[[nodiscard]] bool isFirstPerson(const runtime::Frame& frame, const runtime::SubjectPose& subject);

} // namespace railwright
