#pragma once

#include "Carry.h"
#include "Space.h"

namespace railwright::runtime {

/// An export's space, together with how far the game has since shifted its world. Functions that end in `Out` convert
/// from the project's space to the game's, and those that end in `In` convert back.
struct GameSpace {
    Space exported;
    Carry shift = {}; ///< Along the project's axes, in metres.

    [[nodiscard]] double unit() const { return exported.unit; }
    [[nodiscard]] Vec3 directionOut(Vec3 v) const { return exported.directionOut(shift.rotation * v); }
    [[nodiscard]] Vec3 directionIn(Vec3 v) const { return inverse(shift.rotation) * exported.directionIn(v); }
    [[nodiscard]] Vec3 positionOut(Vec3 p) const { return exported.positionOut(shift.of(p)); }
    [[nodiscard]] Vec3 positionIn(Vec3 p) const { return shift.undo(exported.positionIn(p)); }

    [[nodiscard]] Frame frameOut(Frame frame) const {
        frame.position = shift.of(frame.position);
        frame.rotation = shift.rotation * frame.rotation;
        return exported.frameOut(frame);
    }
};

} // namespace railwright::runtime
