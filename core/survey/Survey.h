#pragma once

#include "core/document/Edit.h"
#include "core/survey/Shorten.h"
#include "core/survey/Suspects.h"

namespace railwright {

/// One cause of a fault, with everywhere that it shows.
struct SurveyFinding : Cause {
    Id director = 0;
    Vec3 position; ///< A place on the floor where it shows.
    double area = 0;
    std::string message;
    Replay replay;   ///< The shortest input that was found to show it.
    double time = 0; ///< The second of the replay at which the fault begins.
    std::vector<CellIndex> cells;
    std::vector<Replay> others; ///< A few more replays that show it, in other places.
    Id waiver = 0;              ///< The id of the waiver that covers the finding, or 0.

    [[nodiscard]] bool isError() const { return nameOf(rule).error; }
    [[nodiscard]] bool waived() const { return waiver != 0; }
    /// Whether repair has any remedy to try.
    [[nodiscard]] bool mayBeMended() const {
        return !waived() && (rule == Rule::Flicker || (isError() && rule != Rule::Unreached));
    }
};

/// How a survey plays.
struct SurveySettings {
    static constexpr Range spacings{0.1, 10};

    double spacing = 0.5; ///< The metres between the places that are judged, which also sets how much is played.
    unsigned seed = 0;    ///< Another seed plays other runs.
};

/// What a director's cameras show wherever its player can go.
struct Survey {
    Shared<WalkableArea> floor = share(WalkableArea());
    std::vector<Id> cameras;             ///< For each cell, the camera that is live after the shortest walk there.
    std::vector<SurveyFinding> findings; ///< The errors come first, and then those with more floor.
    std::size_t runs = 0;                ///< How many pieces of random play were judged.
    std::string problem;                 ///< Why there is no survey, where the editor keeps one that has failed.

    // The rest lets a later survey do only what an edit has changed.
    SurveyInputs inputs;
    SurveySettings options;
    std::map<std::string, Shared<Verdicts>> verdicts; ///< By the camera's name.
    Shared<PlayLog> log;

    /// Counts the unwaived errors if `errors` is true, or else the unwaived warnings.
    [[nodiscard]] std::size_t count(bool errors) const;
    /// For each cell, the most serious unwaived finding that it is part of, or null.
    [[nodiscard]] std::vector<const SurveyFinding*> findingsByCell() const;
};

/// Surveys by the id of their director.
using Surveys = std::map<Id, Shared<Survey>>;

/// Surveys a director, in each aspect that the project ships in, with no game state set and with each alone. An
/// `earlier` survey of the same director saves work, and never changes the result. Throws an Error that says why, if
/// there can be no survey.
[[nodiscard]] Survey survey(const Program& program, Id director, const SurveySettings& options = {},
                            const Progress& progress = {}, const Survey& earlier = {});

/// Returns the directors that have no survey among `surveys`, or one that is out of date, each with what a new survey
/// would read.
[[nodiscard]] std::map<Id, SurveyInputs> surveysDue(const Program& program, const Surveys& surveys);

/// Adds a waiver that marks the cause of a survey's finding as intended.
[[nodiscard]] Edit waive(Project project, const SurveyFinding& finding);

} // namespace railwright
