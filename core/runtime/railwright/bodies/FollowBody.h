#pragma once

#include "Mount.h"

namespace railwright::runtime::bodies {

/// A camera that keeps a fixed place behind its subject, with no lag.
struct FollowBody {
    static constexpr BodyTraits traits{
        "follow", "is bolted behind the subject", {BodyTrait::NeedsSubject, BodyTrait::Trails}};

    struct State {};

    [[nodiscard]] static RAILWRIGHT_HOT Mount behind(const Body& settings, const BodyInput& input, double yaw) {
        const Vec3 facing = input.tilted(heading(yaw));
        const Vec3 up = input.tilted(worldUp);
        return {input.frame.subject.position - facing * settings.distance + up * settings.height, facing, up, yaw};
    }

    [[nodiscard]] static RAILWRIGHT_HOT Mount step(const Body& settings, State& /*state*/, const BodyInput& input) {
        return behind(settings, input, input.frame.subject.yaw);
    }
};

} // namespace railwright::runtime::bodies
