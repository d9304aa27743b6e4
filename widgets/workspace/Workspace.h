#pragma once

#include "core/bake/GamePose.h"
#include "core/document/History.h"
#include "widgets/workspace/DragLock.h"
#include "widgets/workspace/EditorState.h"
#include "widgets/workspace/LibraryWatch.h"
#include "widgets/workspace/Playback.h"
#include "widgets/workspace/TakeChooser.h"

#include <functional>

namespace railwright {

/// Holds the open project and publishes the editor's state. Panels show the workspace's state and ask the workspace for
/// changes. They never call each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    [[nodiscard]] const EditorState& state() const { return m_state; }
    [[nodiscard]] const History& history() const { return m_history; }

    [[nodiscard]] AssetLibrary& levels() { return m_levels; }
    [[nodiscard]] Playback& playback() { return m_playback; }
    [[nodiscard]] DragLock& drag() { return m_drag; }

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

    /// Makes a take active, with its own cast.
    void activate(Id id);
    /// Makes a take active. A camera keeps the cast that is being shown, so that it can be tried in that scene.
    void rehearse(Id id);
    /// Has a subject follow a recording, or stops that if it is null, and publishes `next`.
    void setRecording(Shared<RecordedMotion> recording, EditorState next);
    /// Publishes a state. What follows from the history and the files is brought up to date first.
    void publish(EditorState next);

    void setTools(const ToolSettings& tools);
    /// Takes up a tool, with no places picked yet.
    void useTool(Tool tool);
    void setGuides(const Guides& guides);
    void setPick(Shared<Pick> pick);
    void setLab(Shared<LabReport> lab);
    /// Publishes a check's report, which must have been made from the current program.
    void setReport(Shared<Report> report);
    void setProposal(Shared<Proposal> proposal);
    void setTrial(Shared<FloorTrial> trial);
    void setSurveys(std::map<Id, Shared<Survey>> surveys);

    /// The latest frame of a linked game. It is no part of the state, because it changes far too often for every panel
    /// to hear of it.
    [[nodiscard]] const std::optional<GamePose>& gamePose() const { return m_gamePose; }
    void setGamePose(std::optional<GamePose> pose);

    /// Runs `work`, and reports any exception that it throws. Returns whether the work succeeded.
    bool attempt(const std::function<void()>& work);

Q_SIGNALS:
    void changed(const railwright::EditorState& before, const railwright::EditorState& after);
    /// `gamePose` has changed. `arrived` is whether there was none before.
    void gameMoved(bool arrived);
    /// An operation failed, and `message` says why.
    void failed(const QString& message);
    void informed(const QString& message);
    /// Something is wrong for as long as it is not put right. An empty message says that it has been.
    void warned(const QString& message);

private:
    template <class T>
    void publishWith(T EditorState::* member, T value) {
        EditorState next = m_state;
        next.*member = std::move(value);
        publish(std::move(next));
    }
    void follow(EditorState& next);
    void followSounds(const EditorState& next);
    void compileIfChanged(EditorState& next);

    History m_history;
    std::optional<std::size_t> m_savedRevision = m_history.revision();
    AssetLibrary m_levels;
    LibraryWatch m_libraries;
    Shared<RecordedMotion> m_recording;
    EditorState m_state;
    std::optional<GamePose> m_gamePose;
    TakeChooser m_chooser;
    Playback m_playback{*this};
    DragLock m_drag{*this};
};

} // namespace railwright
