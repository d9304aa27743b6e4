#pragma once

#include "core/document/Field.h"

namespace railwright {

/// The camera's field that a binding sets.
[[nodiscard]] const FieldOf<Camera>& settingOf(const CameraBinding& binding);

/// The unit of an input, which is empty for a game's parameter.
[[nodiscard]] std::string_view unitOfInput(std::string_view input);

/// The values that an input usually takes for a camera: its limits of pitch, its subject's speeds, or else 0 to 1.
[[nodiscard]] Range usualRangeOf(std::string_view input, const Camera& camera, const Project& project);

/// Returns a level curve over the usual range of a binding's input, at the camera's own value of its setting.
[[nodiscard]] Outline levelCurveFor(const CameraBinding& binding, const Camera& camera, const Project& project);

} // namespace railwright
