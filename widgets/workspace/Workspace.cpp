#include "widgets/workspace/Workspace.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "widgets/controls/Lap.h"
#include "widgets/controls/Text.h"

namespace railwright {

namespace {

/// A camera or sequence that has just been added or selected, else the one that was active. A project opens on its
/// first sequence, or else its first camera.
Id activeAfter(const EditorState& before, const EditorState& after) {
    const Project& project = after.project();
    const auto has = [&](Id id) { return find(project.cameras, id) || find(project.sequences, id); };
    if (before.opening == after.opening) {
        if (after.selection.size() == 1 && after.selection != before.selection && has(after.selection.begin()->id))
            return after.selection.begin()->id;
        for (const Ref take : before.program != after.program ? after.program->takes() : std::vector<Ref>())
            if (thingAt(before.project(), take) == nullptr)
                return take.id;
        if (has(after.active))
            return after.active;
    }
    if (!after.project().sequences.empty())
        return after.project().sequences.front()->id;
    return project.cameras.empty() ? 0 : project.cameras.front()->id;
}

} // namespace

Shared<BuiltCamera> EditorState::cameraOnScreen() const {
    const Shared<LazyTake> playable = take();
    return findBuilt(program->cameras, playable ? playable->glimpse(time).notes.camera : active);
}

bool EditorState::loading() const {
    return std::ranges::any_of(levels, [](const auto& level) { return level.second.loading; });
}

const Finding* EditorState::finding() const {
    const auto found =
        std::ranges::find_if(report->findings, [&](const Finding& other) { return chosen && other.overlaps(*chosen); });
    return found == report->findings.end() ? nullptr : &*found;
}

double EditorState::duration() const {
    if (driving())
        return program->run->longest();
    if (const Shared<LazyTake> playable = take())
        return playable->duration();
    double longest = 0;
    for (const auto& rail : program->rails)
        longest = std::max(longest, rail->tables.duration);
    return longest;
}

QString EditorState::problemOf(Ref ref) const {
    const Shared<Level> level = find(project().levels, ref.id);
    if (level)
        return qs(levels.at(level->path).error);
    const QString problem = qs(program->problemOf(ref));
    return problem.isEmpty() ? problem : capitalised(problem) + '.';
}

Workspace::Workspace() : m_saved(m_history.project()) {
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(4);
    connect(&m_ticker, &QTimer::timeout, this, &Workspace::tick);
    connect(&m_levels, &LevelLibrary::changed, this, [this] { publish(m_state); });
    connect(&m_levels, &LevelLibrary::failed, this, &Workspace::failed);
}

void Workspace::open(Project project, const QString& path) {
    m_afterDrag.clear();
    cancelDrag();
    m_placesInSequences.clear();
    m_run.reset();
    m_saved = project;
    m_history = History(std::move(project));
    EditorState next{.path = path,
                     .opening = m_state.opening + 1,
                     .looping = m_state.looping,
                     .tools = m_state.tools,
                     .guides = m_state.guides};
    next.tools.tool = Tool::Move;
    next.tools.cutaway.reset();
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

bool Workspace::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        Q_EMIT failed(QString::fromUtf8(error.what()));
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
        return; // What is still to be driven cannot be shown.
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

void Workspace::setProposal(Shared<Repair> proposal) {
    publishWith(&EditorState::proposal, std::move(proposal));
}

void Workspace::goTo(const Finding& finding) {
    if (m_state.driving())
        return;
    EditorState next = m_state;
    next.chosen = share(finding);
    next.active = finding.take;
    next.playing = false;
    next.time = snapped(finding.worstAt, 1 / next.project().settings->fps);
    if (!m_history.selection().empty() && m_history.selection().begin()->kind == Kind::Waiver)
        m_history.select({});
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

void Workspace::setRun(Shared<Run> run) {
    if (run == m_run)
        return;
    m_run = std::move(run);
    EditorState next = m_state;
    next.playing = m_run != nullptr;
    next.time = m_clockTime = 0;
    next.range.reset();
    m_clock.start();
    publish(std::move(next));
}

/// The playhead follows the wall clock, so a slow machine drops frames and keeps real time.
void Workspace::tick() {
    EditorState next = m_state;
    const auto [start, end] = next.range.value_or(Span{0, next.duration()});
    const double fps = next.project().settings->fps;
    double time = m_clockTime + lap(m_clock);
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

/// Brings whatever follows from the history and the levels up to date.
void Workspace::follow(EditorState& next) {
    const Project& project = m_history.project();
    m_levels.keep(project);
    next.levels = m_levels.statuses();
    if (project != next.project() || next.levels != m_state.levels || m_run != next.program->run)
        next.program = share(compile(project, m_levels.models(), *next.program, m_run));
    if (next.program != m_state.program) {
        next.checked = false;
        next.proposal.reset();
    }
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
    if (next.active == m_state.active || next.opening != m_state.opening || next.driving())
        return;
    if (m_state.activeRef().kind == Kind::Sequence)
        m_placesInSequences[m_state.active] = m_state.time;
    const bool goingToAFinding = next.chosen != m_state.chosen;
    if (const auto place = m_placesInSequences.find(next.active);
        place != m_placesInSequences.end() && !goingToAFinding)
        next.time = m_clockTime = place->second;
}

void Workspace::publish(EditorState next) {
    follow(next);
    if (!next.playing)
        m_ticker.stop();
    else if (!m_ticker.isActive())
        m_ticker.start();
    const EditorState before = std::exchange(m_state, std::move(next));
    Q_EMIT changed(before, m_state);
}

} // namespace railwright
