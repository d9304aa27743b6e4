#pragma once

#include "core/document/Access.h"

#include <railwright/Take.h>

namespace railwright {

struct Faded {
    Ref owner;
    std::size_t part = 0; ///< Which of the owner's objects.
    std::string name;
    double opacity = 1;

    [[nodiscard]] bool is(const Faded& other) const { return owner == other.owner && part == other.part; }
};

/// What a take knows about a frame besides the camera's pose.
struct FrameNotes {
    Id camera = 0;
    Vec3 ideal;  ///< Where it would be with no damping.
    Vec3 wanted; ///< Where it would be with no collision.
    std::optional<Vec3> contact;
    double fadeDistance = 0;
    std::vector<Faded> faded;
};

struct Moment {
    runtime::Frame frame;
    FrameNotes notes;
};

/// How much is left of a surface `metres` from the eye: all at the fade distance, and none at a third of it.
/// solid.frag does the same for each pixel.
[[nodiscard]] inline double nearOpacity(double metres, double fadeDistance) {
    return std::clamp(1.5 * metres / fadeDistance - 0.5, 0.0, 1.0);
}

} // namespace railwright
