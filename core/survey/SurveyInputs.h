#pragma once

#include "core/document/Field.h"
#include "core/survey/WalkableArea.h"

namespace railwright {

/// Everything that the survey of one director reads. While these compare equal, a new survey would find the same. The
/// project's things and the files that were read are compared by pointer.
struct SurveyInputs {
    std::vector<Shared<void>> level; ///< The scenery, every subject and the recorded play.
    std::vector<Value> settings;
    Shared<Director> director;
    std::map<std::string, std::vector<Shared<void>>> cameras; ///< Each camera with its rails, by its name.
    List<Waiver> waivers;
    std::string problem; ///< Why the director cannot be played, or an empty string.
    std::optional<std::string> unreadFile;

    bool operator==(const SurveyInputs&) const = default;
};

/// Returns what a survey of the director reads. A run that is being recorded or replayed is no part of it.
[[nodiscard]] SurveyInputs surveyInputsOf(const Program& program, const BuiltDirector& director);

/// The director's starts, and places along each kept run of its player.
[[nodiscard]] OtherStarts otherStartsOf(const Program& program, const BuiltDirector& director);

/// What an edit may have changed of a survey.
struct SurveyChanges {
    bool floor = true;             ///< If the floor has changed, then so has all else.
    bool everywhere = true;        ///< Whether play may go differently wherever it is.
    std::set<std::string> cameras; ///< The cameras whose settings have changed.
    std::set<std::string> blends;  ///< The cameras to or from which a transition has changed.
    std::vector<Bounds> zones;     ///< The places of the zones that have changed, before and after.
};

[[nodiscard]] SurveyChanges changesBetween(const SurveyInputs& before, const SurveyInputs& after);

/// The box that holds every aim point for which a zone may count.
[[nodiscard]] Bounds reachOf(const Zone& zone);

} // namespace railwright
