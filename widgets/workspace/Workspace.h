#pragma once

#include "core/bake/Lab.h"
#include "core/document/History.h"
#include "core/review/Repair.h"
#include "core/scene/Pick.h"
#include "core/tools/Guides.h"
#include "core/tools/Situation.h"
#include "widgets/workspace/LevelLibrary.h"

#include <QElapsedTimer>

#include <functional>

namespace railwright {

/// Seconds.
struct Span {
    double start = 0;
    double end = 0;
    bool operator==(const Span&) const = default;
};

/// Everything that the panels show. Comparing two, mostly by pointer, tells a panel what to redo.
struct EditorState {
    Shared<Program> program = share(Program());
    Selection selection;
    std::map<std::string, LevelLibrary::Status> levels;
    QString path; ///< Empty until the project is first saved.
    bool modified = false;
    int opening = 0; ///< Counts up each time another project is opened.

    Id active = 0; ///< Whose take the camera view and the timeline show.
    double time = 0;
    bool playing = false;
    bool looping = true;
    std::optional<Span> range; ///< Playback keeps within it.

    ToolSettings tools;
    Guides guides;
    Shared<Pick> pick;
    Shared<LabReport> lab; ///< Null unless the frame-rate lab shows.

    Shared<Report> report = share(Report()); ///< The latest, which stays while the next is worked out.
    bool checked = false;                    ///< It is that of the program as it stands.
    Shared<Finding> chosen;                  ///< The finding that the user last went to, as it was then.
    Shared<Repair> proposal;                 ///< Any edit drops it.

    [[nodiscard]] const Project& project() const { return program->project; }
    /// The active one, as any proposal would have it.
    [[nodiscard]] Shared<LazyTake> take() const { return (proposal ? proposal->program : *program).takeOf(active); }
    [[nodiscard]] Ref activeRef() const { return takeRef(project(), active); }
    [[nodiscard]] bool loading() const;
    /// Whether the check has just finished baking a take of which views may have had only a glimpse.
    [[nodiscard]] bool hasBakedMoreThan(const EditorState& before) const {
        return checked && !before.checked && take() && !take()->glimpsesAreExact();
    }
    /// The chosen finding as the report has it now; null if it is gone.
    [[nodiscard]] const Finding* finding() const;
    [[nodiscard]] bool driving() const { return program->run != nullptr; }

    /// The active camera, or the one whose shot the active sequence is showing. It may be null.
    [[nodiscard]] Shared<BuiltCamera> cameraOnScreen() const;

    /// Of the active take, or with none, of the longest rail.
    [[nodiscard]] double duration() const;

    /// Why a part is not ready, as a sentence. It includes a level that could not be read.
    [[nodiscard]] QString problemOf(Ref ref) const;
};

/// The open project, the selection and the playhead. Panels show its state and ask it for changes; they never
/// call each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    [[nodiscard]] const EditorState& state() const { return m_state; }
    [[nodiscard]] const History& history() const { return m_history; }

    [[nodiscard]] LevelLibrary& levels() { return m_levels; }

    /// Replaces the project and its history.
    void open(Project project, const QString& path = {});
    void markSaved(const QString& path);
    /// The file no longer holds the project, whatever is undone.
    void markUnsaved();

    /// Lets `change` work on the history, then publishes the outcome. An Error from it is reported, not thrown.
    void edit(const std::function<void(History&)>& change);
    void apply(const std::function<Edit()>& make);
    void select(Selection selection);

    /// A drag proposes edits of the project as it was at the press, so nothing else may edit until the drag ends.
    /// `cancel` makes whatever is dragging give up and call `endDrag`.
    void beginDrag(std::function<void()> cancel) { m_cancelDrag = std::move(cancel); }
    /// Commits or abandons the edit in progress, and then does the work that was waiting.
    void endDrag(bool kept);
    /// Returns whether there was a drag to cancel.
    bool cancelDrag();
    /// Does work that edits the project: now, or when the drag in hand ends. Opening another project drops the work.
    void afterDrag(std::function<void()> work);

    /// A sequence is shown at the time at which it was left. A camera is shown at the playhead, to compare with others.
    void activate(Id id);
    /// Goes to the nearest frame.
    void seek(double seconds);
    void stepFrames(int frames);
    void setPlaying(bool playing);
    void setLooping(bool looping);
    /// It snaps to frames. One that is under a frame long is none.
    void setRange(std::optional<Span> range);
    /// Plays from 0 with a subject following the run, or with null, stops that.
    void setRun(Shared<Run> run);

    void setTools(const ToolSettings& tools);
    void setGuides(const Guides& guides);
    void setPick(Shared<Pick> pick);
    void setLab(Shared<LabReport> lab);
    /// It must be that of the program as it stands.
    void setReport(Shared<Report> report);
    void setProposal(Shared<Repair> proposal);
    /// Chooses a finding, and pauses on its worst moment.
    void goTo(const Finding& finding);

    /// Runs `work`, and says whether it went without an Error, which it reports.
    bool attempt(const std::function<void()>& work);

Q_SIGNALS:
    void changed(const railwright::EditorState& before, const railwright::EditorState& after);
    /// Playback is about to show this time.
    void advancing(double time);
    /// Something did not work, and this says why.
    void failed(const QString& message);
    void informed(const QString& message);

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
    LevelLibrary m_levels;
    Shared<Run> m_run;
    EditorState m_state;
    std::function<void()> m_cancelDrag; ///< Set while there is a drag.
    std::vector<std::function<void()>> m_afterDrag;
    std::map<Id, double> m_placesInSequences;

    QTimer m_ticker;
    QElapsedTimer m_clock;
    double m_clockTime = 0; ///< The playhead when the clock was started.
};

} // namespace railwright
