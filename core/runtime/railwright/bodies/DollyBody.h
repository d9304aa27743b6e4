#pragma once

#include "../Dolly.h"
#include "Mount.h"

namespace railwright::runtime::bodies {

/// A camera that moves along its rail to stay beside its subject.
struct DollyBody {
    static constexpr BodyTraits traits{
        "dolly", "rides a rail beside it", {BodyTrait::NeedsRail, BodyTrait::NeedsSubject, BodyTrait::HasMemory}};

    using State = DollyState;

    [[nodiscard]] static Mount step(const Body& settings, State& state, const BodyInput& input) {
        const Rail& rail = *input.rail;
        const Place place = advanceDolly(rail, state, input.frame.subject.position, settings.lead, settings.stiffness,
                                         input.seconds, input.guide);
        const bool usesTime =
            rail.fov.size() + rail.roll.size() + rail.yaw.size() + rail.pitch.size() + rail.turns.size() > 0;
        Mount mount = railMount(input, place, usesTime ? timeAt(rail, place) : 0);
        mount.ideal =
            positionAt(rail, placeAtDistance(rail, dollyGoal(rail, input.guide, state.abreast, settings.lead)));
        return mount;
    }
};

} // namespace railwright::runtime::bodies
