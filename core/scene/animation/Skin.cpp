#include "core/scene/animation/Skin.h"

namespace railwright {

Vec3 SkinVertex::positionIn(const JointTransforms& pose) const {
    Vec3 sum = pose[joints[0]].point(bindPosition());
    const Vec3 first = sum; // Summing offsets from this keeps a vertex exact far from the origin.
    for (std::size_t slot = 1; slot < 4 && weights[slot] > 0; ++slot)
        sum += (pose[joints[slot]].point(bindPosition()) - first) * weights[slot];
    return sum;
}

Vec3 SkinVertex::normalIn(const JointTransforms& pose) const {
    Vec3 sum;
    for (std::size_t slot = 0; slot < 4 && weights[slot] > 0; ++slot)
        sum += pose[joints[slot]].direction({normal[0], normal[1], normal[2]}) * weights[slot];
    return sum;
}

} // namespace railwright
