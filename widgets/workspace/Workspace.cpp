#include "widgets/workspace/Workspace.h"

#include "core/bake/Compile.h"
#include "core/base/VectorRegisters.h"
#include "core/base/Words.h"
#include "widgets/controls/Stopwatch.h"
#include "widgets/controls/Text.h"

namespace railwright {

namespace {

/// Chooses the active take after a change: a take that has just been added or selected, or else the take
/// that was already active. A project opens on its first director, or else its first sequence, or else its first
/// camera.
Id activeAfter(const EditorState& before, const EditorState& after) {
    const Project& project = after.project();
    const auto has = [&](Id id) {
        return find(project.cameras, id) || find(project.sequences, id) || find(project.directors, id);
    };
    if (before.openCount == after.openCount) {
        // A camera's keys and aim targets are edited on the timeline of whichever take shows the camera.
        const Ref first = after.selection.empty() ? Ref() : *after.selection.begin();
        const auto isKeyOf = [&](const Selection& selection) {
            return std::ranges::any_of(selection, [&](Ref ref) {
                return ref.id == first.id &&
                       (ref.kind == Kind::Key || ref.kind == Kind::AimTarget || ref.kind == Kind::Framing);
            });
        };
        const bool onKeys = isKeyOf(after.selection) || (isKeyOf(before.selection) && before.program != after.program);
        if (after.selection.size() == 1 && after.selection != before.selection && has(first.id) && !onKeys)
            return after.selection.begin()->id;
        for (const Ref take : before.program != after.program ? after.program->takes() : std::vector<Ref>())
            if (thingAt(before.project(), take) == nullptr)
                return take.id;
        if (has(after.active))
            return after.active;
    }
    if (!project.directors.empty())
        return project.directors.front()->id;
    if (!after.project().sequences.empty())
        return after.project().sequences.front()->id;
    return project.cameras.empty() ? 0 : project.cameras.front()->id;
}

} // namespace

Shared<BuiltCamera> EditorState::cameraOnScreen() const {
    const Shared<LazyTake> playable = take();
    return findBuilt(shownProgram()->cameras, playable ? playable->preview(time).notes.camera : active);
}

bool EditorState::loading() const {
    return std::ranges::any_of(levels, [](const auto& level) { return level.second.loading; });
}

const Finding* EditorState::finding() const {
    const auto found =
        std::ranges::find_if(report->findings, [&](const Finding& other) { return chosen && other.overlaps(*chosen); });
    return found == report->findings.end() ? nullptr : &*found;
}

const SurveyFinding* EditorState::surveyFinding() const {
    const auto survey = replayed ? surveys.find(replayed->director) : surveys.end();
    if (survey == surveys.end())
        return nullptr;
    const std::vector<SurveyFinding>& findings = survey->second->findings;
    const auto found = std::ranges::find_if(findings, [&](const SurveyFinding& other) {
        return std::tie(other.rule, other.camera, other.position) ==
               std::tie(replayed->rule, replayed->camera, replayed->position);
    });
    return found == findings.end() ? nullptr : &*found;
}

Shared<Survey> EditorState::shownSurvey() const {
    if (surveys.contains(active))
        return surveys.at(active);
    for (const auto& [director, survey] : surveys)
        if (std::ranges::count(survey->cameras, active) > 0)
            return survey;
    return nullptr;
}

std::size_t EditorState::findingCount(bool errors) const {
    std::size_t count = report->count(errors);
    for (const auto& [director, survey] : surveys)
        count += survey->count(errors);
    return count;
}

double EditorState::duration() const {
    if (driving())
        return program->recording->longest();
    double longest = 0;
    if (const Shared<Sequence> sequence = find(project().sequences, active)) {
        // Until a scene is covered, the playhead can go past its last cue, to where the next cue should end.
        constexpr double roomForACue = 8;
        longest = sequence->cueStarts().back() +
                  (sequence->shots.empty() && !sequence->cues.empty() && !proposal ? roomForACue : 0);
    }
    if (const Shared<Camera> camera = find(project().cameras, active))
        for (const StatedFraming& framing : camera->framings)
            longest = std::max(longest, framing.time);
    for (const Shared<LazyTake>& playable : {take(), program->takeOf(active)})
        longest = std::max(longest, playable ? playable->duration() : 0);
    if (longest > 0 || take())
        return longest;
    for (const auto& rail : program->rails)
        longest = std::max(longest, rail->tables.duration);
    return longest;
}

QString EditorState::problemOf(Ref ref) const {
    Names paths;
    if (const Shared<Level> level = find(project().levels, ref.id))
        paths = {level->path};
    else if (const Shared<Subject> subject = find(project().subjects, ref.id); subject && subject->hasModel())
        paths = {subject->model.path};
    else if (const Shared<Sequence> sequence = find(project().sequences, ref.id))
        std::ranges::transform(sequence->audio, std::back_inserter(paths), &AudioClip::path);
    for (const std::string& file : paths)
        if (const std::string& error = levels.at(file).error; !error.empty())
            return qs(error);
    if (const QString problem = qs(program->problemOf(ref)); !problem.isEmpty())
        return capitalised(problem) + '.';
    const auto asset = paths.empty() ? program->assets.end() : program->assets.find(paths.front());
    return asset != program->assets.end() ? qs(summaryOf(asset->second->stillModel().mesh().warnings)) : QString();
}

Workspace::Workspace() : m_saved(m_history.project()) {
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(4);
    connect(&m_ticker, &QTimer::timeout, this, &Workspace::tick);
    connect(&m_levels, &AssetLibrary::changed, this, [this] { publish(m_state); });
    connect(&m_levels, &AssetLibrary::failed, this, &Workspace::failed);
}

void Workspace::open(Project project, const QString& path, List<BuiltRail> rails) {
    m_afterDrag.clear();
    cancelDrag();
    m_placesInSequences.clear();
    m_recording.reset();
    m_saved = project;
    m_history = History(std::move(project));
    Program earlier;
    earlier.rails = std::move(rails);
    EditorState next{.program = share(std::move(earlier)),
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
    setRecording(nullptr);
    attempt([&] { m_history.apply({"Reload from disk", project}); });
    m_saved = m_history.project();
    EditorState next = m_state;
    if (m_history.project() == project) {
        // The next program is compiled from this one, and takes its rails from it.
        Program earlier = *m_state.program;
        earlier.rails = rails;
        next.program = share(std::move(earlier));
    }
    publish(std::move(next));
}

void Workspace::markSaved(const QString& path) {
    m_saved = m_history.project();
    EditorState next = m_state;
    next.path = path;
    publish(std::move(next));
}

void Workspace::markUnsaved() {
    m_saved.reset();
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

void Workspace::endDrag(bool kept) {
    m_cancelDrag = nullptr;
    edit(kept ? &History::commit : &History::abandon);
    for (const std::function<void()>& work : std::exchange(m_afterDrag, {}))
        work();
}

bool Workspace::cancelDrag() {
    const std::function<void()> cancel = m_cancelDrag;
    if (cancel)
        cancel();
    return static_cast<bool>(cancel);
}

void Workspace::afterDrag(std::function<void()> work) {
    if (m_cancelDrag)
        m_afterDrag.push_back(std::move(work));
    else
        work();
}

void Workspace::activate(Id id) {
    publishWith(&EditorState::active, id);
}

void Workspace::seek(double seconds) {
    if (m_state.driving())
        return; // While driving, the rest of the recording does not exist yet, so it cannot be shown.
    EditorState next = m_state;
    next.time = m_clockTime = snapped(std::max(seconds, 0.0), 1 / next.project().settings->fps);
    m_clock.start();
    publish(std::move(next));
}

void Workspace::stepFrames(int frames) {
    setPlaying(false);
    seek(m_state.time + frames / m_state.project().settings->fps);
}

void Workspace::setPlaying(bool playing) {
    EditorState next = m_state;
    next.playing = playing;
    const auto [start, end] = next.range.value_or(Span{0, next.duration()});
    if (playing && (next.time >= end - 1e-9 || next.time < start) && !next.driving())
        next.time = start;
    m_clockTime = next.time;
    m_clock.start();
    publish(std::move(next));
}

void Workspace::setLooping(bool looping) {
    publishWith(&EditorState::looping, looping);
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

void Workspace::goTo(const Finding& finding) {
    if (m_state.driving())
        return;
    setRecording(nullptr);
    EditorState next = m_state;
    next.chosen = share(finding);
    next.active = finding.take;
    next.playing = false;
    next.time = snapped(finding.worstAt, 1 / next.project().settings->fps);
    if (!m_history.selection().empty() && m_history.selection().begin()->kind == Kind::Waiver)
        m_history.select({});
    publish(std::move(next));
}

void Workspace::replay(const SurveyFinding& finding) {
    constexpr double before = 3;
    constexpr double after = 2;
    const Shared<BuiltDirector> director = findBuilt(m_state.program->directors, finding.director);
    if (m_state.driving() || !director || !director->subject)
        return;
    m_recording = recordingOf(finding.walk, *director->subject, director->settings->fps);
    if (!m_history.selection().empty() && m_history.selection().begin()->kind == Kind::Waiver)
        m_history.select({});
    EditorState next = m_state;
    next.replayed = share(finding);
    next.chosen.reset();
    next.active = finding.director;
    publish(std::move(next));
    const double shown = finding.time > 0 ? finding.time : m_state.duration();
    setRange(Span{shown - before, shown + after});
    seek(shown - before);
    setPlaying(true);
}

void Workspace::setSurveys(std::map<Id, Shared<Survey>> surveys) {
    EditorState next = m_state;
    next.surveys = std::move(surveys);
    next.surveyed = true;
    publish(std::move(next));
}

void Workspace::setRange(std::optional<Span> range) {
    const auto onFrame = [&](double time) {
        return snapped(std::clamp(time, 0.0, m_state.duration()), 1 / m_state.project().settings->fps);
    };
    if (range)
        range = Span{onFrame(range->start), onFrame(range->end)};
    publishWith(&EditorState::range, range && range->end > range->start ? range : std::nullopt);
}

void Workspace::setRecording(Shared<RecordedMotion> recording) {
    if (recording == m_recording)
        return;
    m_recording = std::move(recording);
    EditorState next = m_state;
    next.replayed.reset();
    next.playing = m_recording != nullptr;
    next.time = m_clockTime = 0;
    next.range.reset();
    m_clock.start();
    publish(std::move(next));
}

/// Advances playback. The playhead follows the wall clock, so a slow machine drops frames and keeps real time.
void Workspace::tick() {
    EditorState next = m_state;
    const auto [start, end] = next.range.value_or(Span{0, next.duration()});
    const double fps = next.project().settings->fps;
    double time = m_clockTime + restartStopwatch(m_clock);
    if (time >= end) {
        next.playing = next.looping && !next.driving();
        time = next.playing ? start + runtime::wrap(time - start, end - start)
                            : (LazyTake::frameCount(end, fps) - 1) / fps;
    }
    m_clockTime = time;
    next.time = std::floor(time * fps + 1e-6) / fps;
    Q_EMIT advancing(next.time);
    if (next.time != m_state.time || !next.playing)
        publish(std::move(next));
}

/// Updates the parts of `next` that are derived from the history and the levels.
void Workspace::follow(EditorState& next) {
    const Project& project = m_history.project();
    m_levels.keep(project);
    next.levels = m_levels.statuses();
    next.sounds = m_levels.sounds();
    if (project != next.project() || next.levels != m_state.levels || m_recording != next.program->recording)
        next.program = share(compile(project, m_levels.assets(), *next.program, m_recording));
    if (next.program != m_state.program) {
        next.checked = false;
        next.proposal.reset();
    }
    std::erase_if(next.surveys, [&](const auto& entry) { return !find(project.directors, entry.first); });
    if (project != m_state.project() || next.program->assets != m_state.program->assets)
        next.surveyed = project.directors.empty();
    next.selection = m_history.selection();
    next.modified = project != m_saved;
    next.active = activeAfter(m_state, next);
    keepPlacesInSequences(next);
    if (next.active != m_state.active || (next.range && next.range->end > next.duration() + 1e-6))
        next.range.reset();
    const double fps = project.settings->fps;
    next.time = std::min(next.time, (LazyTake::frameCount(next.duration(), fps) - 1) / fps);
    next.playing = next.playing && next.duration() > 0;
}

void Workspace::keepPlacesInSequences(EditorState& next) {
    if (next.active == m_state.active || next.openCount != m_state.openCount || next.driving())
        return;
    if (m_state.activeRef().kind == Kind::Sequence)
        m_placesInSequences[m_state.active] = m_state.time;
    const bool goingToAFinding = next.chosen != m_state.chosen;
    if (const auto place = m_placesInSequences.find(next.active);
        place != m_placesInSequences.end() && !goingToAFinding)
        next.time = m_clockTime = place->second;
}

void Workspace::publish(EditorState next) {
    clearUpperVectorRegisters();
    follow(next);
    if (!next.playing)
        m_ticker.stop();
    else if (!m_ticker.isActive())
        m_ticker.start();
    const EditorState before = std::exchange(m_state, std::move(next));
    Q_EMIT changed(before, m_state);
}

} // namespace railwright
