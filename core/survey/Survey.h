#pragma once

#include "core/document/Edit.h"
#include "core/survey/SurveyInputs.h"
#include "core/survey/Walk.h"
#include "core/survey/WalkableArea.h"

namespace railwright {

/// One patch of floor on which one of a director's cameras breaks one rule, or a zone that is never used.
struct SurveyFinding {
    Id director = 0;
    Rule rule = Rule::Clipping;
    std::string camera;
    std::string object; ///< What hides the player or is clipped, the other camera of a change, or the unused zone.
    Vec3 position;      ///< On the floor, within the patch.
    double area = 0;
    std::string message;
    Walk walk;
    double time = 0; ///< The second of the walk at which the fault shows.
    std::vector<CellIndex> cells;
    Id waiver = 0; ///< The id of the waiver that covers the finding, or 0.

    [[nodiscard]] bool isError() const { return nameOf(rule).error; }
    [[nodiscard]] bool waived() const { return waiver != 0; }
};

/// What a director's cameras show wherever its player can stand.
struct Survey {
    WalkableArea floor;
    std::vector<Id> cameras;             ///< For each cell, the camera that is live after the easiest walk there.
    std::vector<SurveyFinding> findings; ///< The errors come first, and then the larger patches.
    bool complete = true;                ///< False if there were more faults than `mostSurveyFindings`.
    std::string problem;                 ///< Why there is no survey, where the editor keeps one that has failed.
    SurveyInputs inputs;                 ///< What the survey was made from, where the editor keeps it.

    /// Counts the unwaived errors if `errors` is true, or else the unwaived warnings.
    [[nodiscard]] std::size_t count(bool errors) const;
    /// For each cell, the most serious unwaived finding that it is part of, or null.
    [[nodiscard]] std::vector<const SurveyFinding*> findingsByCell() const;
};

/// Surveys by the id of their director.
using Surveys = std::map<Id, Shared<Survey>>;

inline constexpr double usualSpacing = 0.5;
inline constexpr Range spacings{0.1, 10};
inline constexpr std::size_t mostSurveyFindings = 200;

/// Surveys a director, in each aspect that the project ships in, with no game state set and then with each alone.
/// Throws an Error that says why, if that cannot be done.
[[nodiscard]] Survey survey(const Program& program, Id director, double spacing = usualSpacing,
                            const Progress& progress = {});

/// Returns the directors that have no survey among `surveys`, or one that is out of date, each with what a new survey
/// would read.
[[nodiscard]] std::map<Id, SurveyInputs> surveysDue(const Program& program, const Surveys& surveys);

/// Adds a waiver that marks a finding of a survey as intended.
[[nodiscard]] Edit waive(Project project, const SurveyFinding& finding);

} // namespace railwright
