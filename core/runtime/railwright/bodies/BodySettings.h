#pragma once

#include "../Spring.h"

#include <cstdint>

namespace railwright::runtime {

/// An index into `Bodies`, which Body.h lists. A body that has no name here is reached through `bodyTypeNamed`.
enum class BodyType : std::uint8_t { Fixed, Rail, Follow, Spring, Dolly, Orbit, Frame, Conversation };

/// The kind of body that carries a camera, and the settings of every kind. Each kind reads those that it needs, and a
/// setting keeps its value when `type` changes. Lengths are in metres and angles in degrees.
struct Body {
    BodyType type = BodyType::Fixed;
    Integrator integrator = Integrator::Exact;
    Vec3 position; ///< Where a fixed camera stands.
    double yaw = 0;
    double pitch = 0;      ///< For an orbit camera, the pitch at which it starts and comes to rest.
    double distance = 5;   ///< Behind the subject. For a frame camera, the least depth of the subject in the picture.
    double height = 2.5;   ///< Above the subject's feet.
    double stiffness = 16; ///< In 1/s^2, and above 0.
    /// Seconds in which the camera makes up 63% of a change in its subject's height. At 0 it follows at once.
    double verticalDamping = 0;
    double holdHeight = 0; ///< How high the subject may jump before the camera rises with it.
    double maxLag = 0;     ///< The most by which a spring trails its ideal place. 0 is no limit.
    double lead = 0;       ///< How far along its rail a dolly keeps ahead of the subject.
    double minPitch = -70; ///< This member and the next limit how far the player can turn an orbit camera.
    double maxPitch = 30;
    double shoulder = 0; ///< How far to the right of the subject an orbit camera is.
    double recentre = 0; ///< Seconds with no input after which an orbit camera drifts back behind. 0 is never.
    double leash = 0;    ///< How much the subject's moves drag an orbit camera round, from 0 to 1.
    /// The share of the picture, about its middle, that an orbit camera's lag never takes the subject out of. 0 is off.
    double safeArea = 0.8;
    double pace = 4; ///< This member and the next two are a conversation camera's `ConversationStyle`.
    double closeness = 0.5;
    double stillness = 0.75;
};

} // namespace railwright::runtime
