#pragma once

#include "core/scene/SceneLights.h"
#include "widgets/viewport/Picture.h"

#include <QVariantMap>

namespace railwright {

/// The uniforms that view.glsl declares, and the picture's haze, fading and cut-away.
[[nodiscard]] QVariantMap viewUniforms(const Picture& picture);

/// The uniforms that light.glsl declares, apart from those of the shadow maps.
[[nodiscard]] QVariantMap lightUniforms(const SceneLights& lights, const Lighting& lighting, Vec3 eye);

} // namespace railwright
