#pragma once

#include "core/bake/cast/BuiltSubject.h"
#include "core/base/Maths.h"

#include <railwright/RigSettings.h>
#include <railwright/Take.h>

namespace railwright {

/// The part of a subject that is within a frame's picture. The subject is treated as a line from its feet to its head.
struct SubjectInFrame {
    double low = 0;       ///< The bottom of the part that is in the picture, in metres above the subject's feet.
    double high = -1;     ///< The top of the part that is in the picture. Less than `low` if no part is in the picture.
    bool pastFar = false; ///< True if the whole subject is beyond the far plane.

    [[nodiscard]] bool shows() const { return low <= high; }
};

[[nodiscard]] SubjectInFrame subjectInFrame(const runtime::Frame& frame, const runtime::SubjectPose& subject);

/// Returns points on the parts of a subject's body that are in a frame's picture, from the top down. There are none on
/// the `whole` body only if none of it is in the picture.
[[nodiscard]] BodyPoints bodyInPicture(const runtime::Frame& frame, const BuiltSubject& subject);

/// Does the same for the points that `BuiltSubject::bodyPointsAt` has already given for the frame's time.
[[nodiscard]] BodyPoints bodyInPicture(const runtime::Frame& frame, const BuiltSubject& subject, BodyPoints body);

/// Does the same for a subject that is taken to be a capsule.
[[nodiscard]] BodyPoints capsuleInPicture(const runtime::Frame& frame, const runtime::SubjectPose& pose);

/// Returns the degrees from the picture's nearest edge to a point outside the picture, or 0 for a point inside.
[[nodiscard]] double degreesOutside(const runtime::Frame& frame, Vec3 point);

/// Whether the camera is inside the subject's body. Such a camera is first-person, and is not meant to show the
/// subject.
[[nodiscard]] bool isFirstPerson(Vec3 eye, const runtime::SubjectPose& subject);

/// Whether an eye is within 0.3 m of the subject's aim point, or inside its capsule.
[[nodiscard]] bool isTooClose(Vec3 eye, const runtime::SubjectPose& subject);

} // namespace railwright
