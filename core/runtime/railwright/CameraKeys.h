#pragma once

#include "Curve.h"
#include "Vec3.h"

#include <cstdint>
#include <string>
#include <vector>

namespace railwright::runtime {

/// One entry of an aim track. From `time`, the camera turns to look at the target.
struct AimTarget {
    enum class Type : std::uint8_t {
        Path,  ///< The way that the camera's body faces, such as along its rail.
        Point, ///< A fixed point, or a subject other than the camera's own.
        OwnSubject,
    };
    double time = 0;
    double blend = 1; ///< How many seconds the turn takes.
    Type type = Type::Path;
    Vec3 point;             ///< For another subject, this is its aim point at time 0.
    std::string subject;    ///< Empty unless the target is a subject.
    bool focusOnly = false; ///< Whether the camera pulls its focus to the target, and does not turn.
};

/// What changes over a camera's own clock. A curve that has keys takes the place of the rail's curve or of the setting.
struct CameraKeys {
    Curve fov;
    Curve roll;
    Curve yaw;
    Curve pitch;
    Curve screenX;
    Curve screenY;
    Curve focus;
    std::vector<AimTarget> targets; ///< The aim track, in order of time.

    [[nodiscard]] bool empty() const {
        return fov.empty() && roll.empty() && yaw.empty() && pitch.empty() && screenX.empty() && screenY.empty() &&
               focus.empty() && targets.empty();
    }
};

} // namespace railwright::runtime
