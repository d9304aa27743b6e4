#pragma once

#include "core/bake/cast/BuiltSubject.h"

#include <railwright/shots/Figure.h>

namespace railwright {

/// A subject's figure at one moment, with the height of its head from the chin to the crown.
struct MeasuredFigure : runtime::Figure {
    double headHeight = 0;
};

/// Measures a subject in a pose. `body` is what `BuiltSubject::bodyPointsAt` gives for the same time. The eyes are a
/// capsule's visor, and are judged from the size of a model's head.
[[nodiscard]] MeasuredFigure figureOf(const runtime::SubjectPose& pose, const BodyPoints& body);

/// The build of a subject's head, as a game is told of it.
[[nodiscard]] runtime::Head headOf(const BuiltSubject& subject);

} // namespace railwright
