#pragma once

#include "core/bake/FrameRateLab.h"
#include "core/bake/GamePose.h"
#include "core/bake/Pick.h"
#include "core/check/Check.h"
#include "core/document/History.h"
#include "core/solve/Proposal.h"
#include "core/tools/ToolContext.h"
#include "core/tools/draw/Guides.h"
#include "widgets/workspace/AssetLibrary.h"

#include <QElapsedTimer>

#include "core/survey/Survey.h"
#include <functional>

namespace railwright {

/// A range of time, in seconds.
struct Span {
    double start = 0;
    double end = 0;
    bool operator==(const Span&) const = default;
};

/// Everything that the panels show. A panel compares two states, mostly by pointer, to see what it must update.
struct EditorState {
    Shared<Program> program = share(Program());
    Selection selection;
    std::map<std::string, AssetLibrary::Status> levels; ///< Of every level, model and sound, by path.
    Sounds sounds;
    QString path; ///< Empty until the project is first saved.
    bool modified = false;
    int openCount = 0; ///< Goes up by one each time a project is opened.

    Id active = 0; ///< The camera, sequence or director whose take the camera view and the timeline show.
    double time = 0;
    bool playing = false;
    bool looping = true;
    std::optional<Span> range; ///< The loop range, within which playback stays.

    ToolSettings tools;
    Guides guides;
    Shared<Pick> pick;
    Shared<LabReport> lab; ///< Null unless the frame-rate lab is showing.

    Shared<Report> report = share(Report()); ///< The latest check's report, which stays while the next check runs.
    bool checked = false;                    ///< Whether `report` is up to date with `program`.
    Shared<Finding> chosen;    ///< The finding that the user last went to, as the report had it at the time.
    Shared<Proposal> proposal; ///< The change that is being proposed, or null. Any edit drops the proposal.

    /// The latest survey of each director, which stays while the next one runs.
    std::map<Id, Shared<Survey>> surveys;
    bool surveyed = true;           ///< Whether `surveys` is up to date with the project.
    Shared<SurveyFinding> replayed; ///< The finding whose walk the player is taking, or null.

    [[nodiscard]] const Project& project() const { return program->project; }
    /// The program that the camera view plays, which is the proposal's if there is one.
    [[nodiscard]] Shared<Program> shownProgram() const {
        return proposal ? Shared<Program>(proposal, &proposal->program) : program;
    }
    [[nodiscard]] Id shownTake() const { return proposal && proposal->take != 0 ? proposal->take : active; }
    /// The active take, or the take that shows the proposal.
    [[nodiscard]] Shared<LazyTake> take() const { return shownProgram()->takeOf(shownTake()); }
    [[nodiscard]] Ref activeRef() const { return takeRef(project(), active); }
    [[nodiscard]] bool loading() const;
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

/// Holds the open project, the selection and the playhead. Panels show the workspace's state and ask the workspace for
/// changes. They never call each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    [[nodiscard]] const EditorState& state() const { return m_state; }
    [[nodiscard]] const History& history() const { return m_history; }

    [[nodiscard]] AssetLibrary& levels() { return m_levels; }

    /// Replaces the project and its history. `rails` are any of the project's rails that have been built already.
    void open(Project project, const QString& path = {}, List<BuiltRail> rails = {});
    /// Replaces the project with what its file now holds, as one undo step. `rails` are that project's built rails.
    void reload(const Project& project, const List<BuiltRail>& rails);
    void markSaved(const QString& path);
    /// Records that the file no longer holds the project, so the project counts as modified whatever is undone.
    void markUnsaved();

    /// Lets `change` work on the history, then publishes the new state. An Error from `change` is reported, not thrown.
    void edit(const std::function<void(History&)>& change);
    void apply(const std::function<Edit()>& make);
    void select(Selection selection);

    /// Records that a drag has begun. A drag proposes edits of the project as it was at the press, so nothing else may
    /// edit until the drag ends. `cancel` must make the dragging widget give up and call `endDrag`.
    void beginDrag(std::function<void()> cancel) { m_cancelDrag = std::move(cancel); }
    /// Commits or abandons the edit in progress, and then runs the work that `afterDrag` has queued.
    void endDrag(bool kept);
    /// Cancels the drag in progress. Returns whether there was a drag.
    bool cancelDrag();
    /// Runs work that edits the project: at once, or when the drag in progress ends. Opening another project drops any
    /// work that is still waiting.
    void afterDrag(std::function<void()> work);

    /// Makes a camera or a sequence active. A sequence returns to the time at which it was left. A camera is shown at
    /// the current playhead, so that it can be compared with other cameras.
    void activate(Id id);
    /// Moves the playhead to the frame nearest to `seconds`.
    void seek(double seconds);
    void stepFrames(int frames);
    void setPlaying(bool playing);
    void setLooping(bool looping);
    /// Sets the loop range, snapped to frames. A range shorter than one frame clears the loop range.
    void setRange(std::optional<Span> range);
    /// Starts playing from time 0, with a subject following the recording. A null recording stops driving or replaying.
    void setRecording(Shared<RecordedMotion> recording);

    void setTools(const ToolSettings& tools);
    /// Takes up a tool, with no places picked yet.
    void useTool(Tool tool);
    void setGuides(const Guides& guides);
    void setPick(Shared<Pick> pick);
    void setLab(Shared<LabReport> lab);
    /// Publishes a check's report, which must have been made from the current program.
    void setReport(Shared<Report> report);
    void setProposal(Shared<Proposal> proposal);
    /// Chooses a finding, and pauses on its worst moment.
    void goTo(const Finding& finding);
    /// Chooses a survey's finding, and plays the end of its walk over and over.
    void replay(const SurveyFinding& finding);
    void setSurveys(std::map<Id, Shared<Survey>> surveys);

    /// The latest frame of a linked game. It is no part of the state, because it changes far too often for every panel
    /// to hear of it.
    [[nodiscard]] const std::optional<GamePose>& gamePose() const { return m_gamePose; }
    void setGamePose(std::optional<GamePose> pose);

    /// Runs `work`, and reports any exception that it throws. Returns whether the work succeeded.
    bool attempt(const std::function<void()>& work);

Q_SIGNALS:
    void changed(const railwright::EditorState& before, const railwright::EditorState& after);
    /// Playback is about to show this time.
    void advancing(double time);
    /// `gamePose` has changed. `arrived` is whether there was none before.
    void gameMoved(bool arrived);
    /// An operation failed, and `message` says why.
    void failed(const QString& message);
    void informed(const QString& message);
    /// Something is wrong for as long as it is not put right. An empty message says that it has been.
    void warned(const QString& message);

private:
    void publish(EditorState next);
    template <class T>
    void publishWith(T EditorState::* member, T value) {
        EditorState next = m_state;
        next.*member = std::move(value);
        publish(std::move(next));
    }
    void follow(EditorState& next);
    void keepPlacesInSequences(EditorState& next);
    void tick();

    History m_history;
    std::optional<Project> m_saved;
    AssetLibrary m_levels;
    Shared<RecordedMotion> m_recording;
    EditorState m_state;
    std::optional<GamePose> m_gamePose;
    std::function<void()> m_cancelDrag; ///< Cancels the drag in progress. Empty if there is no drag.
    std::vector<std::function<void()>> m_afterDrag;
    std::map<Id, double> m_placesInSequences;

    QTimer m_ticker;
    QElapsedTimer m_clock;
    double m_clockTime = 0; ///< The playhead's time in seconds when `m_clock` was started.
};

} // namespace railwright
