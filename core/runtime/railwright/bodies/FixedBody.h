#pragma once

#include "Mount.h"

namespace railwright::runtime::bodies {

/// A camera on a tripod.
struct FixedBody {
    static constexpr BodyTraits traits{"fixed", "stands still", {BodyTrait::StandsStill, BodyTrait::AimsItself}};

    struct State {};

    [[nodiscard]] static RAILWRIGHT_HOT Mount step(const Body& settings, State& /*state*/, const BodyInput& /*input*/) {
        Mount mount = levelMount(settings.position, settings.yaw);
        mount.pitch = settings.pitch;
        return mount;
    }
};

} // namespace railwright::runtime::bodies
