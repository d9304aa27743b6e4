#pragma once

// Measures of how much a camera can see of what it is meant to show. The rules and repair share these measures.

#include "core/check/CheckContext.h"

namespace railwright {

/// Describes a subject that is within the picture, but of which too little is visible.
struct Occlusion {
    double shareSeen = 0;
    Hit occluder; ///< What is in front of the subject's highest hidden part.
};

/// Returns how a body is hidden from an eye. Returns nothing if some of its head and at least the share `enough` of its
/// points can be seen, or if it has no points. `notes` says what is faded.
[[nodiscard]] std::optional<Occlusion> occlusionOf(const BodyPoints& body, Vec3 eye, const SceneSnapshot& occluders,
                                                   const FrameNotes& notes, double enough);

/// Returns how a subject is hidden in a frame. Returns nothing if enough of the subject is visible, or if the subject
/// is out of the picture.
[[nodiscard]] std::optional<Occlusion> occlusionOf(const CheckContext& context, std::size_t frame,
                                                   const BuiltSubject& subject);

/// Returns the point to use when testing whether a camera's target is visible. A target is often on a surface, or in
/// the middle of the object that is filmed, so the point is just outside that surface or object, towards the eye.
[[nodiscard]] Vec3 exposedPointOf(Vec3 target, const SceneSnapshot& obstacles, const runtime::Frame& frame);

/// Returns the number of seconds for which a take shows each of its subjects and each of its cameras' targets.
[[nodiscard]] std::map<Ref, double> secondsInSight(const CheckContext& context);

} // namespace railwright
