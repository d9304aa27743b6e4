#pragma once

#include "bodies/ConversationBody.h"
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
                        bodies::OrbitBody, bodies::FrameBody, bodies::ConversationBody>;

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
