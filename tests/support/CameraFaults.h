#pragma once

#include "tests/support/Stages.h"

namespace railwright::test {

/// The ways in which a designer's cameras go wrong, apart from a rail that runs through something.
enum class CameraFault : std::uint8_t { Placement, Aim, Lens, Blend, Cut, LateCut, Pillar, Chase };
inline constexpr std::array cameraFaultNames{"placement", "aim", "lens", "blend", "cut", "late cut", "pillar", "chase"};

/// Returns a scene on a stage in which the check finds a fault of that kind. Scenes are drawn at random until one has
/// such a fault, with no regard to whether it can be mended.
[[nodiscard]] Program sceneWith(CameraFault fault, const RealStage& stage, SeededRandom& random);

} // namespace railwright::test
