#pragma once

#include "core/scene/Mesh.h"
#include <railwright/SubjectPose.h>

namespace railwright {

/// Makes a box that is centred on the origin.
[[nodiscard]] Mesh boxMesh(Vec3 size, Colour colour);

/// Makes the mesh of a subject: a capsule that stands on the origin, with a visor to show that it faces -Z.
[[nodiscard]] Mesh figureMesh(double height, Colour colour);

/// Returns the radius of the capsule that `figureMesh` makes for a subject of the given height.
[[nodiscard]] constexpr double figureRadius(double height) {
    return height / 6;
}

/// Returns the metres from a point to a subject's capsule, which are negative inside it.
[[nodiscard]] inline double gapToFigure(const runtime::SubjectPose& subject, Vec3 point) {
    const double radius = figureRadius(subject.height);
    return distance(point, subject.position +
                               worldUp * std::clamp(point.y - subject.position.y, radius, subject.height - radius)) -
           radius;
}

/// Returns the highest step that a subject of the given height can walk up.
[[nodiscard]] constexpr double figureStep(double height) {
    return height * 0.28;
}

} // namespace railwright
