#pragma once

#include "Hot.h"
#include "Vec3.h"

namespace railwright::runtime {

/// The character or object that a camera watches, at one instant.
struct SubjectPose {
    Vec3 position;          ///< The subject's feet.
    double yaw = 0;         ///< Degrees. 0 faces -Z, and positive turns left.
    double aimHeight = 1.5; ///< Metres above the feet at which cameras look.
    double height = 1.8;    ///< Metres from the feet to the top of the head.
    Vec3 aimOffset = {};    ///< Added to the aim point, for a camera that aims at a bone.
};

[[nodiscard]] RAILWRIGHT_HOT constexpr Vec3 aimPoint(const SubjectPose& subject) {
    return subject.position + worldUp * subject.aimHeight + subject.aimOffset;
}

[[nodiscard]] constexpr Vec3 middleOf(const SubjectPose& subject) {
    return subject.position + worldUp * (subject.height / 2);
}

} // namespace railwright::runtime
