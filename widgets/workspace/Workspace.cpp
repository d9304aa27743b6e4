#include "widgets/workspace/Workspace.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "widgets/controls/Text.h"

namespace railwright {

namespace {

/// A camera that has just been added or selected, else the one that was active, else the first.
Id activeAfter(const EditorState& before, const EditorState& after) {
    const List<Camera>& cameras = after.project().cameras;
    if (cameras.empty())
        return 0;
    if (before.opening != after.opening)
        return cameras.front()->id;
    if (!find(before.project().cameras, cameras.back()->id))
        return cameras.back()->id;
    if (after.selection.size() == 1 && after.selection != before.selection &&
        find(cameras, after.selection.begin()->id))
        return after.selection.begin()->id;
    return find(cameras, after.active) ? after.active : cameras.front()->id;
}

} // namespace

double EditorState::duration() const {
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
    m_saved = project;
    m_history = History(std::move(project));
    EditorState next{.path = path, .opening = m_state.opening + 1, .looping = m_state.looping, .tools = m_state.tools};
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

void Workspace::activate(Id id) {
    EditorState next = m_state;
    next.active = id;
    publish(std::move(next));
}

void Workspace::seek(double seconds) {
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
    if (playing && next.time >= next.duration() - 1e-9)
        next.time = 0;
    m_clockTime = next.time;
    m_clock.start();
    publish(std::move(next));
}

void Workspace::setLooping(bool looping) {
    EditorState next = m_state;
    next.looping = looping;
    publish(std::move(next));
}

void Workspace::setTools(const ToolSettings& tools) {
    EditorState next = m_state;
    next.tools = tools;
    publish(std::move(next));
}

void Workspace::setPick(Shared<Pick> pick) {
    EditorState next = m_state;
    next.pick = std::move(pick);
    publish(std::move(next));
}

/// The playhead follows the wall clock, so a slow machine drops frames and keeps real time.
void Workspace::tick() {
    EditorState next = m_state;
    const double duration = next.duration();
    const double fps = next.project().settings->fps;
    double time = m_clockTime + static_cast<double>(m_clock.restart()) / 1000;
    if (time >= duration) {
        next.playing = next.looping;
        time = next.looping ? runtime::wrap(time, duration) : duration + 1 / fps;
    }
    m_clockTime = time;
    next.time = std::floor(time * fps + 1e-6) / fps;
    if (next.time != m_state.time || !next.playing)
        publish(std::move(next));
}

/// Brings whatever follows from the history and the levels up to date.
void Workspace::follow(EditorState& next) {
    const Project& project = m_history.project();
    m_levels.keep(project.levels);
    next.levels = m_levels.statuses();
    if (project != next.project() || next.levels != m_state.levels)
        next.program = share(compile(project, m_levels.models(), *next.program));
    next.selection = m_history.selection();
    next.modified = project != m_saved;
    next.active = activeAfter(m_state, next);
    const double fps = project.settings->fps;
    next.time = std::min(next.time, (LazyTake::frameCount(next.duration(), fps) - 1) / fps);
    next.playing = next.playing && next.duration() > 0;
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
