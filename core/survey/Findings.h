#pragma once

#include "core/survey/Survey.h"

namespace railwright {

/// One patch of floor with a fault at rest, or one sighting of a fault in motion.
struct SurveyFault {
    Example example;
    std::vector<CellIndex> cells; ///< The first is where the example shows it. There is at least one.
};

/// Gathers faults into one finding for each cause, and another for what is waived of it. The first fault of a cause
/// gives its replay.
[[nodiscard]] std::vector<SurveyFinding> findingsOf(const std::vector<SurveyFault>& faults, const Survey& survey,
                                                    const Playtest& playtest, const Progress& progress);

/// Returns a finding for each zone that never chooses the camera, and one more if most of the level was not reached.
[[nodiscard]] std::vector<SurveyFinding> findingsOfReach(const Survey& survey, const Routes& routes,
                                                         const Player& player);

} // namespace railwright
