#pragma once

#include "core/solve/repair/remedies/Remedies.h"
#include "core/survey/Survey.h"

namespace railwright {

/// A finding of a survey, with what a remedy needs to know of it.
struct PlayFault {
    const Program& program;
    const Survey& survey;
    const SurveyFinding& finding;
    const BuiltDirector& director = *findBuilt(program.directors, finding.director);
    const BuiltCamera& camera = *findBuilt(director.cameras, finding.camera);

    /// Where the fault shows on the floor.
    [[nodiscard]] std::vector<Vec3> places() const { return placesOf(finding.cells); }
    [[nodiscard]] std::vector<Vec3> placesOf(const std::vector<CellIndex>& cells) const;
};

// Each function suggests projects with one kind of change, the least intrusive first. They are listed here from the
// cheapest kind to the dearest.

[[nodiscard]] Remedies switchCollisionOn(const PlayFault& fault);
[[nodiscard]] Remedies rerouteBlend(const PlayFault& fault);
[[nodiscard]] Remedies tuneRig(const PlayFault& fault);
[[nodiscard]] Remedies moveCamera(const PlayFault& fault);
[[nodiscard]] Remedies moveBorder(const PlayFault& fault);
/// Gives the floor a zone with a camera that the director has already, or else with new ones.
[[nodiscard]] Remedies coverBlindSpot(const PlayFault& fault);

} // namespace railwright
