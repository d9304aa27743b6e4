#pragma once

#include "core/document/History.h"
#include "core/scene/Pick.h"
#include "core/tools/Situation.h"
#include "widgets/workspace/LevelLibrary.h"

#include <QElapsedTimer>

#include <functional>

namespace railwright {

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

    ToolSettings tools;
    Shared<Pick> pick;

    [[nodiscard]] const Project& project() const { return program->project; }
    [[nodiscard]] Shared<LazyTake> take() const { return program->takeOf(active); }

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

    /// Replaces the project and its history.
    void open(Project project, const QString& path = {});
    void markSaved(const QString& path);

    /// Lets `change` work on the history, then publishes the outcome. An Error from it is reported, not thrown.
    void edit(const std::function<void(History&)>& change);
    void apply(const std::function<Edit()>& make);
    void select(Selection selection);

    void activate(Id id);
    /// Goes to the nearest frame.
    void seek(double seconds);
    void stepFrames(int frames);
    void setPlaying(bool playing);
    void setLooping(bool looping);

    void setTools(const ToolSettings& tools);
    void setPick(Shared<Pick> pick);

    /// Runs `work`, and says whether it went without an Error, which it reports.
    bool attempt(const std::function<void()>& work);

Q_SIGNALS:
    void changed(const railwright::EditorState& before, const railwright::EditorState& after);
    /// Something did not work, and this says why.
    void failed(const QString& message);
    void informed(const QString& message);

private:
    void publish(EditorState next);
    void follow(EditorState& next);
    void tick();

    History m_history;
    Project m_saved;
    LevelLibrary m_levels;
    EditorState m_state;
    QTimer m_ticker;
    QElapsedTimer m_clock;
    double m_clockTime = 0; ///< The playhead when the clock was started.
};

} // namespace railwright
