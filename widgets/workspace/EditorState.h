#pragma once

#include "core/bake/FrameRateLab.h"
#include "core/bake/Pick.h"
#include "core/check/Check.h"
#include "core/solve/Proposal.h"
#include "core/survey/FloorTrial.h"
#include "core/survey/Survey.h"
#include "core/tools/ToolContext.h"
#include "core/tools/draw/Guides.h"
#include "core/tools/edits/Trimmer.h"
#include "widgets/workspace/AssetLibrary.h"

namespace railwright {

/// A range of time, in seconds.
struct Span {
    double start = 0;
    double end = 0;
    bool operator==(const Span&) const = default;
};

/// Everything that the panels show. A panel compares two states, mostly by pointer, to see what it must update.
struct EditorState {
    /// The project as it is saved, compiled. This is what is checked and exported.
    Shared<Program> whole = share(Program());
    /// The same program as `scene` stages it, which is what the views show and the tools edit.
    Shared<Program> program = whole;
    /// Null unless a place of the active sequence is selected. The views then show this program, with the scene there.
    Shared<Program> placed;
    Selection selection;
    std::map<std::string, AssetLibrary::Status> levels; ///< Of every level, model and sound, by path.
    Sounds sounds;
    QString path; ///< Empty until the project is first saved.
    bool modified = false;
    int openCount = 0; ///< Goes up by one each time a project is opened.

    Id active = 0; ///< The camera, sequence or director whose take the camera view and the timeline show.
    /// The take whose cast is shown. That is the active take, unless a camera is being tried in a sequence.
    Id scene = 0;
    double time = 0;
    bool playing = false;
    bool looping = true;
    std::optional<Span> range; ///< The loop range, within which playback stays.

    ToolSettings tools;
    Guides guides;
    Shared<Pick> pick;
    Shared<LabReport> lab; ///< Null unless the frame-rate lab is showing.

    Shared<Report> report = share(Report()); ///< The latest check's report, which stays while the next check runs.
    bool checked = false;                    ///< Whether `report` is up to date with `whole`.
    Shared<Finding> chosen;    ///< The finding that the user last went to, as the report had it at the time.
    Shared<Proposal> proposal; ///< The change that is being proposed, or null. Any edit drops the proposal.

    /// The latest survey of each director, which stays while the next one runs.
    std::map<Id, Shared<Survey>> surveys;
    bool surveyed = true;           ///< Whether `surveys` is up to date with the project.
    Shared<SurveyFinding> replayed; ///< The finding that is being replayed, or null.
    Shared<FloorTrial> trial;       ///< The latest trial of a sequence over the floor, for as long as it holds.

    [[nodiscard]] const Project& project() const { return program->project; }
    /// The program that the camera view plays, which is the proposal's or the place's if there is one.
    [[nodiscard]] Shared<Program> shownProgram() const {
        if (proposal)
            return {proposal, &proposal->program};
        return placed ? placed : program;
    }
    [[nodiscard]] Id shownTake() const { return proposal && proposal->take != 0 ? proposal->take : active; }
    /// The active take, or the take that shows the proposal.
    [[nodiscard]] Shared<LazyTake> take() const { return shownProgram()->takeOf(shownTake()); }
    [[nodiscard]] Ref activeRef() const { return takeRef(project(), active); }
    [[nodiscard]] bool loading() const;
    [[nodiscard]] SoundLengths soundLengths() const;
    [[nodiscard]] Trimmer trimmer() const { return {program, soundLengths()}; }
    /// Returns the time of the frame nearest to `seconds`.
    [[nodiscard]] double onFrame(double seconds) const { return snapped(seconds, 1 / whole->project.settings->fps); }
    /// Whether the check has just finished baking a take of which the views may have had only an approximate preview.
    [[nodiscard]] bool hasBakedMoreThan(const EditorState& before) const {
        return checked && !before.checked && take() && !take()->previewsAreExact();
    }
    /// The chosen finding as the current report has it, or null if the finding is gone.
    [[nodiscard]] const Finding* finding() const;
    [[nodiscard]] bool driving() const { return program->recording && !program->recording->replayedState; }
    /// The replayed finding as the current survey has it, or null if the finding is gone.
    [[nodiscard]] const SurveyFinding* surveyFinding() const;
    /// The survey of the active director, or else of one that uses the active camera, or null.
    [[nodiscard]] Shared<Survey> shownSurvey() const;
    [[nodiscard]] Shared<FloorTrial> shownTrial() const { return trial && trial->sequence == active ? trial : nullptr; }
    /// Whether some director's survey has failed.
    [[nodiscard]] bool lacksASurvey() const {
        return std::ranges::any_of(surveys, [](const auto& entry) { return !entry.second->problem.empty(); });
    }
    /// Counts the unwaived errors or warnings of the check and the surveys.
    [[nodiscard]] std::size_t findingCount(bool errors) const;

    /// The active camera, or the camera whose shot the active sequence is showing. Null if there is no such camera.
    [[nodiscard]] Shared<BuiltCamera> cameraOnScreen() const;

    /// The seconds that the playhead can cover: the active take's, or the longest rail's if there is no take. A
    /// sequence's cues and a camera's framings count too.
    [[nodiscard]] double duration() const;

    /// A sentence that says why a part is not ready, or an empty string. This may be the error from reading
    /// one of its files.
    [[nodiscard]] QString problemOf(Ref ref) const;
};

} // namespace railwright
