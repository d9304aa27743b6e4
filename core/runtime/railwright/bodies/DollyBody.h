#pragma once

#include "../Dolly.h"
#include "Mount.h"

namespace railwright::runtime::bodies {

/// A camera that moves along its rail to stay beside its subject.
struct DollyBody {
    static constexpr BodyTraits traits{
        "dolly", "rides a rail beside it", {BodyTrait::NeedsRail, BodyTrait::NeedsSubject, BodyTrait::HasMemory}};

    struct Settings {
        double lead = 0;      ///< Metres along the rail by which the camera keeps ahead of the subject.
        double stiffness = 0; ///< The stiffness of the spring that acts along the rail, in 1/s^2 and above 0.
    };

    using State = DollyState;

    template <class Body>
    [[nodiscard]] static constexpr Settings settingsIn(const Body& body) {
        return {body.lead, body.stiffness};
    }

    [[nodiscard]] static Mount step(const Settings& settings, State& state, const BodyInput& input) {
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
