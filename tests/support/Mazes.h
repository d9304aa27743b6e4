#pragma once

#include "core/bake/Program.h"

#include <railwright/Take.h>

namespace railwright::test {

void addBox(Project& project, Vec3 centre, Vec3 size, double yaw = 0);

/// A project in which a subject called Hero runs along a rail among boxes. No box touches the subject's path.
[[nodiscard]] Project pillarField(unsigned seed);

/// A project in which Hero runs down a corridor with right-angled corners, thin walls, doorways and a low ceiling.
[[nodiscard]] Project corridor(unsigned seed);

/// Adds a camera that watches Hero to the project, and returns the camera's take.
[[nodiscard]] runtime::Take chase(Project project, BodyType body, runtime::CollisionMode mode,
                                  std::optional<double> radius = {}, const LevelAssets& levels = {});

/// The distance in metres from a point to the nearest prop, by a closed formula. Negative inside a prop.
[[nodiscard]] double clearance(const Project& project, Vec3 point);

/// The camera's highest acceleration in a take, in m/s^2, from second differences of its positions.
[[nodiscard]] double peakAcceleration(const runtime::Take& take);

} // namespace railwright::test
