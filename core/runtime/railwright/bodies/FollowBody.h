#pragma once

#include "Mount.h"

namespace railwright::runtime::bodies {

/// A camera that keeps a fixed place behind its subject, with no lag.
struct FollowBody {
    static constexpr BodyTraits traits{
        "follow", "is bolted behind the subject", {BodyTrait::NeedsSubject, BodyTrait::Trails}};

    struct State {};

    [[nodiscard]] static RAILWRIGHT_HOT Mount behind(const Body& settings, Vec3 feet, double yaw) {
        const Vec3 facing = heading(yaw);
        return {feet - facing * settings.distance + worldUp * settings.height, facing, worldUp, yaw};
    }

    [[nodiscard]] static RAILWRIGHT_HOT Mount step(const Body& settings, State& /*state*/, const BodyInput& input) {
        return behind(settings, input.frame.subject.position, input.frame.subject.yaw);
    }
};

} // namespace railwright::runtime::bodies
