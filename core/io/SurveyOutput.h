#pragma once

#include "core/survey/Survey.h"

namespace railwright {

/// Returns one line for a terminal.
[[nodiscard]] std::string printFinding(const SurveyFinding& finding);

/// Returns a survey's findings as text for a terminal, with a summary at the end.
[[nodiscard]] std::string printSurvey(const Survey& survey);
[[nodiscard]] std::string printSurveyJson(const Survey& survey, const Player& player);

/// Returns a PNG of the walkable floor from above, with -Z at the top. Where floors overlap, the one with the worse
/// finding shows, or else the higher one. Floor that was not reached is grey.
[[nodiscard]] std::string surveyMap(const Project& project, const Survey& survey);

} // namespace railwright
