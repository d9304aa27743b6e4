#pragma once

#include "bodies/DollyBody.h"
#include "bodies/FixedBody.h"
#include "bodies/FollowBody.h"
#include "bodies/FrameBody.h"
#include "bodies/OrbitBody.h"
#include "bodies/RailBody.h"
#include "bodies/SpringBody.h"

#include <optional>

namespace railwright::runtime {

/// Every kind of body. A new one goes at the end.
using Bodies = BodyList<bodies::FixedBody, bodies::RailBody, bodies::FollowBody, bodies::SpringBody, bodies::DollyBody,
                        bodies::OrbitBody, bodies::FrameBody>;

/// An index into `Bodies`. A body that has no name here is reached through `bodyTypeNamed`.
enum class BodyType : std::uint8_t { Fixed, Rail, Follow, Spring, Dolly, Orbit, Frame };

/// The kind of body that carries a camera, and the settings of every kind. A setting keeps its value when `type`
/// changes. Each body's own `Settings` says which values that body reads, and what they mean to it.
struct Body {
    BodyType type = BodyType::Fixed;

    // Any body may share these settings. Games set them by name, so they stay members of this struct.
    Vec3 position;
    double yaw = 0;
    double pitch = 0;
    double distance = 5;
    double height = 2.5;
    double stiffness = 16;
    Integrator integrator = Integrator::Exact;
    double lead = 0;

    Bodies::OwnSettings own = {}; ///< The settings that belong to one kind of body alone.
};

/// Returns the traits of a kind of body. `type` must be an index into `Bodies`.
[[nodiscard]] constexpr const BodyTraits& traitsOf(BodyType type) {
    return Bodies::traits[static_cast<std::size_t>(type)];
}

/// Returns the kind of body called `name`, or nothing if this runtime has no such body.
[[nodiscard]] constexpr std::optional<BodyType> bodyTypeNamed(std::string_view name) {
    for (std::size_t index = 0; index < Bodies::traits.size(); ++index)
        if (Bodies::traits[index].name == name)
            return static_cast<BodyType>(index);
    return std::nullopt;
}

} // namespace railwright::runtime
