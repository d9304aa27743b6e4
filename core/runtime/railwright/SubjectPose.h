#pragma once

#include "Hot.h"
#include "Vec3.h"

#include <algorithm>

namespace railwright::runtime {

/// The character or object that a camera watches, at one instant.
struct SubjectPose {
    Vec3 position;          ///< The subject's feet.
    double yaw = 0;         ///< Degrees. 0 faces -Z, and positive turns left.
    double aimHeight = 1.5; ///< Metres above the feet at which cameras look.
    double height = 1.8;    ///< Metres from the feet to the top of the head.
    Vec3 aimOffset = {};    ///< Added to the aim point, for a camera that aims at a bone.
    bool aimsAtBone = false;
    /// The subject's true facing as a unit vector, or zero if that is its yaw's. Only a camera that tilts with its
    /// subject reads this member and the next.
    Vec3 forward = {};
    Vec3 up = worldUp;

    /// Puts the aim point on a bone that is at `offset` from the feet.
    void aimAtBone(Vec3 offset) {
        aimHeight = offset.y;
        aimOffset = across(offset, worldUp);
        aimsAtBone = true;
    }
};

[[nodiscard]] RAILWRIGHT_HOT constexpr Vec3 aimPoint(const SubjectPose& subject) {
    return subject.position + worldUp * subject.aimHeight + subject.aimOffset;
}

[[nodiscard]] constexpr Vec3 middleOf(const SubjectPose& subject) {
    return subject.position + worldUp * (subject.height / 2);
}

/// Returns the radius of the capsule that stands for a subject of the given height.
[[nodiscard]] constexpr double figureRadius(double height) {
    return height / 6;
}

/// Returns the metres from a point to a subject's capsule, which are negative inside it.
[[nodiscard]] inline double gapToFigure(const SubjectPose& subject, Vec3 point) {
    const double radius = figureRadius(subject.height);
    const double along = std::clamp(point.y - subject.position.y, radius, subject.height - radius);
    return distance(point, subject.position + worldUp * along) - radius;
}

} // namespace railwright::runtime
