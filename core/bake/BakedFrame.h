#pragma once

#include "core/document/Access.h"

#include <railwright/Take.h>

namespace railwright {

/// An object that a camera draws partly transparent in one frame.
struct Faded {
    Ref owner;
    std::size_t part = 0; ///< The object's index in the owner's `Mesh::objects`.
    std::string name;
    double opacity = 1;

    [[nodiscard]] bool is(const Faded& other) const { return owner == other.owner && part == other.part; }
};

/// What a director had chosen in a frame, and why.
struct DirectorNotes {
    Id live = 0; ///< The camera that is on screen, or that is being blended to. 0 in a take that is not a director's.
    Id outgoing = 0;                   ///< During a blend, the camera that was live before.
    std::optional<std::uint32_t> zone; ///< The index of the zone that chose the live camera.
    double blend = 0;                  ///< The length in seconds of the change to the live camera.
    double liveClock = 0;              ///< Seconds on the live camera's own clock.
    double outgoingClock = 0;
};

/// What a take knows about a frame besides the camera's pose.
struct FrameNotes {
    Id camera = 0;
    Vec3 ideal;  ///< Where the camera would be with no damping.
    Vec3 wanted; ///< Where the camera would be with no collision.
    std::optional<Vec3> contact;
    double fadeDistance = 0;
    std::vector<Faded> faded;
    DirectorNotes director;
    bool jolted = false; ///< Whether an event is shaking the view.
};

struct BakedFrame {
    runtime::Frame frame;
    FrameNotes notes;
};

/// Returns the opacity of a surface that is `metres` from the eye: 1 at the fade distance, falling to 0 at a third of
/// the fade distance. model.frag uses the same formula for each pixel.
[[nodiscard]] inline double nearOpacity(double metres, double fadeDistance) {
    return std::clamp(1.5 * metres / fadeDistance - 0.5, 0.0, 1.0);
}

} // namespace railwright
