#pragma once

#include "core/document/Subject.h"
#include "core/scene/SceneSnapshot.h"

namespace railwright {

/// The body of a player on foot. It stands on the floor under its middle, and keeps its radius from whatever lies
/// between the height of a step and the top of its head.
struct Capsule {
    double height = 0;
    double radius = 0;
    double step = 0; ///< Never quite 0, or the body would touch the floor that it stands on.

    Capsule(const Movement& movement, double tall)
        : height(tall), radius(movement.radiusFor(tall)), step(std::max(movement.stepFor(tall), tall / 200)) {}

    /// The height of the middle of the part that collides.
    [[nodiscard]] double waist() const { return (step + height) / 2; }
    /// The cosine of the steepest slope that the capsule can stand on without touching it.
    [[nodiscard]] double steepest() const { return radius / (step + radius); }

    /// Whether the capsule could move by `spare` metres any way and touch nothing. False may only mean that it is near.
    [[nodiscard]] bool isInTheOpen(const SceneSnapshot& world, Vec3 feet, double spare = 0) const;
    /// Pushes a position sideways out of any walls, or returns nothing if that fails.
    [[nodiscard]] std::optional<Vec3> clearOfWalls(const SceneSnapshot& world, Vec3 feet) const;
};

} // namespace railwright
