#pragma once

#include "Mount.h"

namespace railwright::runtime::bodies {

/// A camera that travels along its rail with the rail's own timing.
struct RailBody {
    static constexpr BodyTraits traits{"rail", "rides a rail", {BodyTrait::NeedsRail, BodyTrait::RidesByTime}};

    struct State {};

    [[nodiscard]] static RAILWRIGHT_HOT Mount step(const Body& /*settings*/, State& /*state*/, const BodyInput& input) {
        return railMount(input, placeAtTime(*input.rail, input.frame.time), railTime(*input.rail, input.frame.time));
    }
};

} // namespace railwright::runtime::bodies
