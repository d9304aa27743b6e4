#pragma once

#include "core/bake/Program.h"

#include <railwright/Take.h>

namespace railwright::test {

void addBox(Project& project, Vec3 centre, Vec3 size, double yaw = 0);

/// A subject called Hero, running a rail among boxes. None of them touches its path.
[[nodiscard]] Project pillarField(unsigned seed);

/// The same down a corridor with right-angled corners, thin walls, doorways and a low ceiling.
[[nodiscard]] Project corridor(unsigned seed);

/// The take of a camera on Hero, added to the project.
[[nodiscard]] runtime::Take chase(Project project, BodyType body, runtime::CollisionMode mode,
                                  std::optional<double> radius = {}, const LevelModels& levels = {});

/// The closed form of the distance to the nearest prop, which is negative inside one.
[[nodiscard]] double clearance(const Project& project, Vec3 point);

/// In m/s^2, from second differences.
[[nodiscard]] double peakAcceleration(const runtime::Take& take);

} // namespace railwright::test
