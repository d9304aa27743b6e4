#pragma once

#include "core/scene/SceneSnapshot.h"

namespace railwright {

/// The lights of one lit picture, in the world's space. Their intensities are scaled so that a white surface which
/// faces a directional light of intensity pi is fully lit.
struct SceneLights {
    /// More lamps than this would slow the picture more than they add to it.
    static constexpr std::size_t mostLamps = 8;

    std::optional<Light> sun; ///< The one light that casts shadows.
    std::vector<Light> lamps; ///< The other lights that matter most to the eye.
};

/// The lights of the scene's files if they have any and the project uses them, and otherwise the project's sun.
[[nodiscard]] SceneLights lightsOf(const SceneSnapshot& scene, const Lighting& lighting, Vec3 eye);

} // namespace railwright
