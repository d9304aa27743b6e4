#pragma once

#include "core/base/Maths.h"
#include "core/document/Thing.h"

#include <railwright/RigSettings.h>

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace railwright {

using runtime::AimType;
using runtime::BodyTrait;
using runtime::BodyType;

/// How a channel goes from one key to the next.
enum class KeyCurve : std::uint8_t { Smooth, Linear, Step };

/// Values for any of a camera's channels, at one second of the camera's own clock.
struct CameraKey {
    static constexpr Kind kind = Kind::Key;
    double time = 0;
    std::optional<double> fov;
    std::optional<double> roll;
    std::optional<double> yaw;
    std::optional<double> pitch;
    std::optional<double> screenX;
    std::optional<double> screenY;
    std::optional<double> focus;
    KeyCurve curve = KeyCurve::Smooth;
    std::optional<double> slope;

    bool operator==(const CameraKey&) const = default;
};

/// An entry of a camera's aim track. With neither a subject nor a target, the camera looks along its path.
struct AimEntry {
    static constexpr Kind kind = Kind::AimTarget;
    double time = 0;
    double blend = 1;
    std::string subject;
    std::optional<Vec3> target;
    bool focusOnly = false;

    /// Whether the entry pulls the focus, and leaves the camera's look as it is. A path cannot be focused on.
    [[nodiscard]] bool onlyFocuses() const { return focusOnly && (target || !subject.empty()); }

    bool operator==(const AimEntry&) const = default;
};

/// Where a subject's aim point belongs in a picture, as shares of the picture from its top left.
struct ScreenPlace {
    static constexpr std::size_t mostInFraming = 16;

    std::string subject;
    std::optional<double> x;
    std::optional<double> y;

    bool operator==(const ScreenPlace&) const = default;
};
using ScreenPlaces = std::vector<ScreenPlace>;

/// The picture that a camera should show at a second of its take. It is what Compose aims for, and is never played.
struct StatedFraming {
    static constexpr Kind kind = Kind::Framing;
    double time = 0;
    ScreenPlaces places;
    std::optional<double> size;
    std::optional<double> azimuth;
    std::optional<double> elevation;

    bool operator==(const StatedFraming&) const = default;
};

/// Makes one of a camera's numbers follow a curve of the view's pitch, the subject's speed or a game's parameter.
struct CameraBinding {
    static constexpr Kind kind = Kind::Binding;
    static constexpr std::size_t mostPoints = 64;

    std::string setting = "body.distance";
    std::string input = "pitch";
    std::vector<std::array<double, 2>> points; ///< Pairs of an input and a value, in any order.
    double damping = 0;

    bool operator==(const CameraBinding&) const = default;
};

enum class Sensor : std::uint8_t { FullFrame, Super35, MicroFourThirds, Super16, Imax };

/// A camera holds the settings that a game's rig holds, and beside them what only the document knows.
struct Camera : Thing, runtime::RigSettings {
    static constexpr Kind kind = Kind::Camera;
    std::string subject;
    std::optional<double> duration;
    std::string rail;
    std::string guide;
    std::vector<std::string> group;

    // These two are automatic while they are empty. Compiling works out `aim.type` and `collision.radius` from them,
    // and reads neither of those members from the document.
    std::optional<AimType> chosenAim;
    std::optional<double> chosenRadius;

    Sensor sensor = Sensor::FullFrame;
    bool keepSize = false;
    bool recorded = false; ///< Whether it replays a game's own camera, and so is there only to be checked.
    std::vector<CameraBinding> bindings;
    std::vector<CameraKey> keys;
    std::vector<AimEntry> targets;
    std::vector<StatedFraming> framings;
    std::string like;
    std::set<std::string, std::less<>> overrides; ///< The keys that it does not inherit. Inheritance.h has more.
    std::string checksum; ///< Empty unless a solver made the camera. Checksum.h says how it is used.

    [[nodiscard]] AimType aimType() const {
        if (converses())
            return AimType::Path;
        return bodyHas(BodyTrait::OwnsAim) ? AimType::Subject
                                           : chosenAim.value_or(subject.empty() ? AimType::Path : AimType::Subject);
    }
    [[nodiscard]] bool hasGuide() const { return body.type == BodyType::Dolly && !guide.empty(); }
    [[nodiscard]] bool dampsVertically() const { return body.verticalDamping > 0 && needsSubject(); }
    [[nodiscard]] bool holdsHeight() const { return body.holdHeight > 0 && follows(); }
    [[nodiscard]] bool tilts() const { return aim.up == runtime::AimUp::Subject && bodyHas(BodyTrait::Trails); }
    [[nodiscard]] bool binds(std::string_view key) const {
        return std::ranges::find(bindings, key == "lens.focalLength" ? "lens.fov" : key, &CameraBinding::setting) !=
               bindings.end();
    }
    [[nodiscard]] bool hasBounds() const { return !bounds.empty() && isSteered(); }
    [[nodiscard]] bool aimsAtSomething() const { return aimType() == AimType::Subject || aimType() == AimType::Point; }
    [[nodiscard]] bool bodyHas(BodyTrait trait) const { return traitsOf(body.type).has(trait); }
    [[nodiscard]] bool converses() const { return bodyHas(BodyTrait::Converses); }
    [[nodiscard]] bool ridesRail() const { return bodyHas(BodyTrait::NeedsRail); }
    [[nodiscard]] bool ridesByTime() const { return bodyHas(BodyTrait::RidesByTime); }
    [[nodiscard]] bool hasKeys() const { return !keys.empty() || !targets.empty(); }
    [[nodiscard]] bool hasAngleKeys() const {
        return std::ranges::any_of(keys, [](const CameraKey& key) { return key.yaw || key.pitch; });
    }
    /// Whether the camera's clock starts again in each shot. Any other camera keeps the sequence's time.
    [[nodiscard]] bool hasOwnClock() const { return ridesByTime() || hasKeys(); }
    /// The size of the camera's sensor along the FOV's axis, in millimetres.
    [[nodiscard]] double sensorSpan() const;
    [[nodiscard]] bool standsStill() const { return bodyHas(BodyTrait::StandsStill); }
    /// Whether collision and bounds may move the camera from where its body puts it.
    [[nodiscard]] bool isSteered() const { return !standsStill() && !converses(); }
    /// Whether the camera goes wherever its subject goes, with no rail.
    [[nodiscard]] bool follows() const { return bodyHas(BodyTrait::NeedsSubject) && !ridesRail(); }
    /// Whether the camera uses the textbook Euler spring, which can ring or blow up at a low frame rate.
    [[nodiscard]] bool hasEulerSpring() const {
        return body.type == BodyType::Spring && body.integrator == runtime::Integrator::Euler;
    }
    [[nodiscard]] bool needsSubject() const {
        return bodyHas(BodyTrait::NeedsSubject) || aimType() == AimType::Subject || keepSize;
    }
    [[nodiscard]] bool zoomsItself() const {
        return keepSize || (aimType() == AimType::Subject && !group.empty() && !bodyHas(BodyTrait::NeverTurns));
    }
    [[nodiscard]] bool canCollide() const { return isSteered() && !subject.empty(); }
    [[nodiscard]] bool collides() const { return canCollide() && collision.mode != runtime::CollisionMode::Off; }
    [[nodiscard]] bool fadesOccluders() const { return fade.occluders && !subject.empty(); }
    [[nodiscard]] bool usesLevel() const { return collides() || fadesOccluders() || converses(); }

    /// Whether each of the camera's frames depends on earlier frames.
    [[nodiscard]] bool remembers() const {
        return bodyHas(BodyTrait::HasMemory) || usesLevel() || dampsVertically() || holdsHeight() || tilts() ||
               !bindings.empty() || ((aimsAtSomething() || !targets.empty()) && framing.remembers()) ||
               (aimType() == AimType::Subject && framing.lookAhead > 0);
    }
};

} // namespace railwright
