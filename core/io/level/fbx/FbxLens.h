#pragma once

#include "core/io/level/fbx/FbxMotion.h"

#include <railwright/Lens.h>

namespace railwright {

/// The field of view of a camera's attribute as a function of time. The attribute and the take must outlive this
/// object.
class FbxLens {
public:
    /// The names of the properties of a lens that are played.
    static constexpr std::array<std::string_view, 6> properties{"FocalLength",  "FieldOfView", "FieldOfViewX",
                                                                "FieldOfViewY", "FilmWidth",   "FilmHeight"};

    /// With a null `take`, the lens is at rest.
    FbxLens(const FbxObject& lens, const FbxTake* take);

    [[nodiscard]] runtime::Fov at(double time) const;

private:
    /// FBX's numbers for the ways of giving a field of view.
    enum class Aperture : std::uint8_t { BothAngles, Horizontal, Vertical, FocalLength };

    [[nodiscard]] Aperture apertureInUse() const;

    const FbxObject& m_lens;
    FbxAnimatedValue m_focalLength; ///< Millimetres.
    FbxAnimatedValue m_angle;
    FbxAnimatedValue m_horizontalAngle;
    FbxAnimatedValue m_verticalAngle;
    FbxAnimatedValue m_filmWidth; ///< Inches.
    FbxAnimatedValue m_filmHeight;
    Aperture m_aperture;
};

} // namespace railwright
