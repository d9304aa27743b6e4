#pragma once

#include "Rotation.h"
#include "Spring.h"

namespace railwright::runtime {

/// A turn about the vertical, followed by a move.
struct Carry {
    double yaw = 0;
    Quat rotation;
    Vec3 offset;
    Vec3 move; ///< How far the centre of the turn goes, if `about` gave one.

    /// Returns the carry that turns by `yaw` degrees about `centre`, and moves `centre` by `move`.
    [[nodiscard]] static Carry about(Vec3 centre, Vec3 move, double yaw) {
        const Quat rotation = turn(worldUp, yaw);
        return {yaw, rotation, centre + move - rotation * centre, move};
    }

    [[nodiscard]] Vec3 of(Vec3 point) const { return rotation * point + offset; }
    [[nodiscard]] Spring of(Spring spring) const { return {of(spring.position), rotation * spring.velocity}; }
    [[nodiscard]] Vec3 undo(Vec3 point) const { return inverse(rotation) * (point - offset); }

    /// Returns the carry that does `first` and then this one.
    [[nodiscard]] Carry after(const Carry& first) const {
        return {yaw + first.yaw, turn(worldUp, yaw + first.yaw), of(first.offset), {}};
    }
};

} // namespace railwright::runtime
