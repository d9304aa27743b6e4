#pragma once

#include "core/bake/Program.h"
#include "core/document/Field.h"

namespace railwright {

/// Everything that the survey of one director reads. While these compare equal, a new survey would find the same.
struct SurveyInputs {
    std::vector<Shared<void>> parts; ///< The project's things and the files that were read, compared by pointer.
    std::vector<Value> settings;
    std::string problem; ///< Why the director cannot be played, or an empty string.
    std::optional<std::string> unreadFile;

    bool operator==(const SurveyInputs&) const = default;
};

/// Returns what a survey of the director reads: the director with its cameras and waivers, the scenery, and every
/// subject, since any of them may hide the player. A run that is being recorded or replayed is no part of it.
[[nodiscard]] SurveyInputs surveyInputsOf(const Program& program, const BuiltDirector& director);

} // namespace railwright
