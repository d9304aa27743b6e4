#pragma once

#include "core/document/Access.h"

#include <limits>
#include <railwright/Take.h>

namespace railwright {

/// An object that a camera draws partly transparent in one frame.
struct Faded {
    static constexpr std::size_t wholeModel = std::numeric_limits<std::size_t>::max();

    Ref owner;
    std::size_t part = 0; ///< The object's index in the owner's `Mesh::objects`, or `wholeModel`.
    std::string name;
    double opacity = 1;

    /// Within the fade distance, a subject is listed only for games. The editor dissolves it pixel by pixel instead.
    [[nodiscard]] bool isDrawnFaded() const { return owner.kind != Kind::Subject || part == wholeModel; }
    /// Whether this is a subject that an orbit has faded so far that the picture is first-person.
    [[nodiscard]] bool hidesSubject() const {
        return owner.kind == Kind::Subject && part == wholeModel && opacity <= 0.5;
    }
    [[nodiscard]] bool covers(Ref model, std::size_t object) const {
        return owner == model && (part == object || part == wholeModel);
    }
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

/// How far a frame has been changed to fit a place. Mirroring does not count.
struct Squeeze {
    static constexpr double mostSwing = 75;
    static constexpr double leastShown = 0.5;

    double swing = 0; ///< Degrees round the subject.
    double shown = 1; ///< The share of the picture's height at the subject that is left.

    [[nodiscard]] bool spoilsShot() const { return swing > mostSwing || shown < leastShown; }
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
    bool jolted = false;  ///< Whether an event is shaking the view.
    bool steered = false; ///< Whether the player is turning the view, by look or by lock-on.
    Id favoured = 0;      ///< The subject whom a conversation camera's shot is on.
    Squeeze squeeze;
};

struct BakedFrame {
    runtime::Frame frame;
    FrameNotes notes;
};

using runtime::nearOpacity;

} // namespace railwright
