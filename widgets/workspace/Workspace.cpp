#include "widgets/workspace/Workspace.h"

#include "core/bake/Compile.h"
#include "core/bake/PlacedSequence.h"
#include "core/base/VectorRegisters.h"
#include "core/document/FrameTimes.h"
#include "core/tools/LevelObjects.h"
#include "widgets/controls/Text.h"

namespace railwright {

namespace {

Shared<Program> programAtSelectedPlace(const EditorState& state) {
    const Ref first = state.selection.empty() ? Ref() : *state.selection.begin();
    const Place* place = placeAt(state.project(), first);
    if (place == nullptr || first.id != state.active || !state.program->takeOf(first.id) || state.program->recording)
        return nullptr;
    return share(PlacedSequence(*state.program, first.id).at({place->position, place->yaw}));
}

} // namespace

Workspace::Workspace() {
    connect(&m_levels, &AssetLibrary::changed, this, [this] { publish(m_state); });
    connect(&m_levels, &AssetLibrary::failed, this, &Workspace::failed);
    connect(&m_libraries, &LibraryWatch::changed, this, [this] { m_drag.after([this] { publish(m_state); }); });
    connect(&m_libraries, &LibraryWatch::failed, this, &Workspace::failed, Qt::QueuedConnection);
}

void Workspace::open(Project project, const QString& path, List<BuiltRail> rails) {
    m_drag.reset();
    m_recording.reset();
    m_libraries.trust(project);
    m_history = History(std::move(project));
    m_savedRevision = m_history.revision();
    Program earlier;
    earlier.rails = std::move(rails);
    EditorState next{.whole = share(std::move(earlier)),
                     .path = path,
                     .openCount = m_state.openCount + 1,
                     .looping = m_state.looping,
                     .tools = m_state.tools,
                     .guides = m_state.guides};
    next.tools.tool = Tool::Move;
    next.tools.cutaway.reset();
    publish(std::move(next));
}

void Workspace::reload(const Project& project, const List<BuiltRail>& rails) {
    m_playback.setRecording(nullptr);
    attempt([&] { m_history.replace("Reload from disk", project); });
    m_savedRevision = m_history.revision();
    EditorState next = m_state;
    if (m_history.stored() == project) {
        m_libraries.trust(project);
        // The next program is compiled from this one, and takes its rails from it.
        Program earlier = *m_state.whole;
        earlier.rails = rails;
        next.whole = share(std::move(earlier));
    }
    publish(std::move(next));
}

void Workspace::markSaved(const QString& path) {
    m_savedRevision = m_history.revision();
    publishWith(&EditorState::path, path);
}

void Workspace::markUnsaved() {
    m_savedRevision.reset();
    publish(m_state);
}

void Workspace::setGamePose(std::optional<GamePose> pose) {
    const bool arrived = pose && !m_gamePose;
    m_gamePose = std::move(pose);
    Q_EMIT gameMoved(arrived);
}

bool Workspace::attempt(const std::function<void()>& work) {
    try {
        clearUpperVectorRegisters();
        work();
        return true;
    } catch (const std::exception& fault) {
        Q_EMIT failed(messageOf(fault));
        return false;
    }
}

void Workspace::edit(const std::function<void(History&)>& change) {
    attempt([&] { change(m_history); });
    publish(m_state);
}

void Workspace::apply(const std::function<Edit()>& make) {
    edit([&](History& history) { history.apply(make()); });
}

void Workspace::select(Selection selection) {
    edit([&](History& history) { history.select(std::move(selection)); });
}

void Workspace::activate(Id id) {
    EditorState next = m_state;
    next.active = next.scene = id;
    publish(std::move(next));
}

void Workspace::rehearse(Id id) {
    publishWith(&EditorState::active, id);
}

void Workspace::setRecording(Shared<RecordedMotion> recording, EditorState next) {
    m_recording = std::move(recording);
    publish(std::move(next));
}

void Workspace::setTools(const ToolSettings& tools) {
    publishWith(&EditorState::tools, tools);
}

void Workspace::useTool(Tool tool) {
    ToolSettings tools = m_state.tools;
    tools.tool = tool;
    tools.picked.clear();
    setTools(tools);
}

void Workspace::setPick(Shared<Pick> pick) {
    publishWith(&EditorState::pick, std::move(pick));
}

void Workspace::setGuides(const Guides& guides) {
    publishWith(&EditorState::guides, guides);
}

void Workspace::setLab(Shared<LabReport> lab) {
    publishWith(&EditorState::lab, std::move(lab));
}

void Workspace::setReport(Shared<Report> report) {
    EditorState next = m_state;
    next.report = std::move(report);
    next.checked = true;
    publish(std::move(next));
}

void Workspace::setProposal(Shared<Proposal> proposal) {
    publishWith(&EditorState::proposal, std::move(proposal));
}

void Workspace::setTrial(Shared<FloorTrial> trial) {
    publishWith(&EditorState::trial, std::move(trial));
}

void Workspace::setSurveys(std::map<Id, Shared<Survey>> surveys) {
    EditorState next = m_state;
    next.surveys = std::move(surveys);
    next.surveyed = true;
    publish(std::move(next));
}

/// Like a changed library, a sound that has been recorded again amends the current step, and is no step itself.
void Workspace::followSounds(const EditorState& next) {
    const Project& before = m_history.stored();
    if (const Project measured = withSoundLengths(before, next.soundLengths()); measured != before)
        m_history.amend(withExactFrameTimes(measured, before));
    m_libraries.noteSounds(m_history.stored(), next.soundLengths());
}

void Workspace::compileIfChanged(EditorState& next) {
    m_levels.keep(m_history.stored());
    next.levels = m_levels.statuses();
    next.sounds = m_levels.sounds();
    if (!m_history.pending() && (next.sounds != m_state.sounds || m_history.stored() != next.whole->project))
        followSounds(next);
    const Project& project = m_history.stored();
    if (project != next.whole->project || next.levels != m_state.levels || m_recording != next.whole->recording)
        next.whole = share(compile(project, m_levels.assets(), *next.whole, m_recording));
    next.checked = next.checked && next.whole == m_state.whole;
    std::erase_if(next.surveys, [&](const auto& entry) { return !find(project.directors, entry.first); });
    if (next.whole != m_state.whole)
        next.surveyed = surveysDue(*next.whole, next.surveys).empty();
}

/// Updates the parts of `next` that are derived from the history and the files.
void Workspace::follow(EditorState& next) {
    m_libraries.refresh(m_history, next.path);
    compileIfChanged(next);
    if (next.levels != m_state.levels && !m_history.pending())
        m_history.select(withObjectsFoundAgain(m_history.selection(), *m_state.whole, *next.whole));
    next.modified = m_history.pending() || m_history.revision() != m_savedRevision;
    next.selection = m_history.selection();
    m_chooser.choose(m_state, next);
    m_history.setScene(next.scene);
    next.selection = m_history.selection();
    if (!next.whole->stages.contains(next.scene))
        next.program = next.whole;
    else if (next.whole != m_state.whole || next.scene != m_state.scene)
        next.program = share(compileScene(*next.whole, next.scene, *m_state.program));
    if (next.program != m_state.program)
        next.proposal.reset();
    if (next.program != m_state.program || next.selection != m_state.selection || next.active != m_state.active)
        next.placed = programAtSelectedPlace(next);
    if (next.trial && !next.trial->holdsFor(*next.whole))
        next.trial.reset();
    m_playback.follow(m_state, next);
}

void Workspace::publish(EditorState next) {
    clearUpperVectorRegisters();
    follow(next);
    const EditorState before = std::exchange(m_state, std::move(next));
    Q_EMIT changed(before, m_state);
}

} // namespace railwright
