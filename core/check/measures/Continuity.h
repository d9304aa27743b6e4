#pragma once

#include "core/bake/Partners.h"
#include "core/check/CheckContext.h"

namespace railwright {

/// How the view of one point differs between the two sides of a cut.
struct CutChange {
    double angle = 0; ///< The degrees by which the camera moves round the point.
    double size = 1;  ///< The factor by which things at the point grow or shrink, which is at least 1.

    [[nodiscard]] bool isJump(const CheckSettings& limits) const {
        return angle < limits.cutAngle - 1e-9 && size < limits.cutSize;
    }
};

[[nodiscard]] CutChange changeAcross(const runtime::Frame& before, const runtime::Frame& after, Vec3 point);

/// The line between two subjects. While the cameras keep to one side of it, each subject keeps its side of the picture.
struct ActionLine {
    Vec3 from;
    Vec3 to;

    /// Returns the degrees by which an eye stands off the line, seen from the line's middle. They are positive to the
    /// left of someone who looks from `from` to `to`.
    [[nodiscard]] double degreesOff(Vec3 eye) const;
    [[nodiscard]] Vec3 left() const { return unit(cross(worldUp, to - from), {1, 0, 0}); }
    [[nodiscard]] Vec3 mirrored(Vec3 eye) const { return eye - left() * (2 * dot(eye - from, left())); }
};

/// The picture on one side of a cut, and who is in it.
struct CutSide {
    /// `subject` is whom the camera is meant to show, or null.
    CutSide(const Program& program, const runtime::Frame& picture, const BuiltSubject* subject);
    CutSide(const CheckContext& context, std::size_t index);

    runtime::Frame frame;
    std::vector<const BuiltSubject*> shown; ///< The subjects in the picture, the nearest to its middle first.
    const BuiltSubject* main;               ///< The camera's subject, or else the first of `shown`, or null.
};

/// A cut over the line between two subjects.
struct LineCrossing {
    const BuiltSubject* first;
    const BuiltSubject* second;
    ActionLine line;
    double degrees; ///< How far off the line the nearer of the two cameras is.
};

/// Returns the line that a cut crosses, if it crosses one.
[[nodiscard]] std::optional<LineCrossing> lineCrossedBy(const Program& program, const CutSide& before,
                                                        const CutSide& after);

/// Whether a cut crosses the line, or is a jump cut or nearly one. The limits are a tenth stricter than the check's, so
/// a cut that passes is a clear change.
[[nodiscard]] bool breaksContinuity(const Program& program, const CutSide& before, const CutSide& after);

} // namespace railwright
