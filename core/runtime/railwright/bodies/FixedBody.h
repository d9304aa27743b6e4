#pragma once

#include "Mount.h"

namespace railwright::runtime::bodies {

/// A camera on a tripod.
struct FixedBody {
    static constexpr BodyTraits traits{"fixed", "stands still", {BodyTrait::StandsStill, BodyTrait::AimsItself}};

    struct Settings {
        Vec3 position;
        double yaw = 0;   ///< Degrees.
        double pitch = 0; ///< Degrees.
    };

    struct State {};

    template <class Body>
    [[nodiscard]] static constexpr Settings settingsIn(const Body& body) {
        return {body.position, body.yaw, body.pitch};
    }

    [[nodiscard]] static RAILWRIGHT_HOT Mount step(const Settings& settings, State& /*state*/,
                                                   const BodyInput& /*input*/) {
        Mount mount = levelMount(settings.position, settings.yaw);
        mount.pitch = settings.pitch;
        return mount;
    }
};

} // namespace railwright::runtime::bodies
