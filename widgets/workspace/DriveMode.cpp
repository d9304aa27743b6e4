#include "widgets/workspace/DriveMode.h"

#include "core/base/Error.h"
#include "core/tools/edits/KeepRecording.h"
#include "widgets/controls/Focus.h"

#include <QApplication>
#include <QWidget>

namespace railwright {

namespace {

Shared<BuiltSubject> subjectToDrive(const EditorState& state) {
    const Program& program = *state.program;
    if (const Shared<BuiltDirector> director = findBuilt(program.directors, state.active);
        director && director->subject)
        return director->subject;
    for (const Ref ref : state.selection)
        if (const Shared<BuiltSubject> selected = findBuilt(program.subjects, ref.id))
            return selected;
    if (const Shared<BuiltCamera> camera = findBuilt(program.cameras, state.active); camera && camera->subject)
        return camera->subject;
    if (program.subjects.empty())
        throw Error("There is no one to drive. Add a spring camera, which brings a subject with it.");
    return program.subjects.front();
}

/// The active director, or else the active camera if it watches the subject, or else the last camera that does. Returns
/// 0 if no camera does.
Id takeOn(const EditorState& state, const Shared<BuiltSubject>& subject) {
    if (state.activeRef().kind == Kind::Director)
        return state.active;
    Id found = 0;
    for (const auto& camera : state.program->cameras)
        if (camera->subject == subject && found != state.active)
            found = camera->source->id;
    return found;
}

/// The other subject who is nearest to the middle of the picture, or an empty name if the driven one is alone.
std::string subjectToLockOn(const EditorState& state, Id driven, double time) {
    if (!state.take())
        return {};
    const runtime::Frame frame = state.take()->preview(time).frame;
    std::pair<double, std::string> best{infinity, {}};
    for (const Shared<BuiltSubject>& subject : state.program->subjects)
        if (subject->source->id != driven && subject->problem.empty())
            best = std::min(best,
                            {angleBetween(forwardOf(frame.rotation), aimPoint(subject->poseAt(time)) - frame.position),
                             subject->source->name});
    return best.second;
}

} // namespace

DriveMode::DriveMode(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace.playback(), &Playback::advancing, this, &DriveMode::advance);
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.driving() && !after.driving())
            stop();
        if (before.openCount != after.openCount)
            m_recording.reset();
    });
}

void DriveMode::start() {
    m_workspace.playback().setRecording(nullptr);
    const EditorState& state = m_workspace.state();
    const Shared<BuiltSubject> subject = subjectToDrive(state);
    if (const Id take = takeOn(state, subject); take != 0)
        m_workspace.rehearse(take);
    const CharacterController& character =
        m_character.emplace(subject->poseAt(state.time), state.program->scenery->at(0), subject->source->movement);
    m_start = character.pose();
    m_action = {};
    m_recording = std::make_shared<RecordedMotion>(
        RecordedMotion{subject->source->id, state.project().settings->fps, {character.pose()}, {{}}});
    m_keys.clear();
    qApp->installEventFilter(this);
    m_keeper = {};
    m_live = 0;
    const bool looks =
        std::ranges::any_of(state.program->camerasOf(state.active), [](const Shared<BuiltCamera>& camera) {
            return camera && camera->source->bodyHas(BodyTrait::TakesLook);
        });
    m_workspace.playback().setRecording(m_recording);
    if (const QWidget* window = QApplication::activeWindow(); looks && window != nullptr) {
        m_pointer.emplace(window->geometry().center());
        QApplication::setOverrideCursor(Qt::BlankCursor);
    }
    m_fills = looks || state.activeRef().kind == Kind::Director;
    if (m_fills)
        Q_EMIT fillChanged(true);
}

void DriveMode::stop() {
    qApp->removeEventFilter(this);
    if (std::exchange(m_pointer, std::nullopt))
        QApplication::restoreOverrideCursor();
    if (std::exchange(m_fills, false))
        Q_EMIT fillChanged(false);
}

Controls DriveMode::controls() {
    const EditorState& state = m_workspace.state();
    const Vec3 keys = unit(across(m_keys.direction(), worldUp));
    const auto sign = [](double value) { return value == 0 ? 0 : std::copysign(1.0, value); };
    Controls asked{-sign(keys.z), -sign(keys.x), m_keys.shiftHeld(), std::exchange(m_jumpAsked, false)};
    if (!state.take())
        return asked;
    const auto [frame, notes] = state.take()->preview(m_recording->duration());
    m_keeper.see(frame.rotation, std::exchange(m_live, notes.director.live) != notes.director.live || frame.cut,
                 notes.steered);
    const Vec3 direction = m_keeper.direction(keys.x, -keys.z);
    // A camera that is bolted behind the player has no axes of its own to move along, so A and D turn instead. They do
    // for a lone spring camera too, whose lag is tuned by turning.
    const BodyType body = find(state.project().cameras, notes.camera)->body.type;
    if (body != BodyType::Follow && (body != BodyType::Spring || m_live != 0))
        asked.direction = direction;
    return asked;
}

runtime::LookInput DriveMode::takeLook() {
    constexpr double degreesPerPixel = 0.2;
    if (!m_pointer)
        return {};
    if (QApplication::activeWindow() == nullptr) {
        m_pointer->pause();
        return {};
    }
    const QPoint moved = m_pointer->takeMovement();
    return {-moved.x() * degreesPerPixel, -moved.y() * degreesPerPixel};
}

void DriveMode::keep() {
    m_workspace.playback().setRecording(nullptr);
    m_workspace.edit([&](History& history) {
        history.apply(keepRecording(history.project(), *m_recording));
        m_recording.reset();
    });
}

void DriveMode::advance(double time) {
    const EditorState& state = m_workspace.state();
    if (!state.driving() || !m_character)
        return;
    auto& character = *m_character;
    const auto frames = static_cast<int>(std::ceil((time - m_recording->duration()) * m_recording->fps - 1e-6));
    const runtime::LookInput turn = frames > 0 ? takeLook() : runtime::LookInput();
    if (const Shared<Subject> subject = find(state.project().subjects, m_recording->subject))
        character.movement = subject->movement;
    for (int frame = 0; frame < frames; ++frame)
        record(character, {turn.yaw / frames, turn.pitch / frames});
}

void DriveMode::record(CharacterController& character, runtime::LookInput turn) {
    const SceneSnapshot world = m_workspace.state().program->scenery->at(m_recording->duration());
    m_action.respawn = m_action.respawn || character.isLost();
    if (m_action.respawn)
        character = CharacterController(m_start, world, character.movement);
    else
        character.step(world, controls(), 1 / m_recording->fps);
    const runtime::LookInput before = m_recording->look.back();
    m_recording->look.push_back({before.yaw + turn.yaw, before.pitch + turn.pitch});
    m_recording->poses.push_back(character.pose());

    std::vector<PlayerAction>& actions = m_recording->actions;
    const PlayerAction last = actions.empty() ? PlayerAction() : actions.back();
    m_action.time = m_recording->duration();
    if (m_action.respawn || m_action.aim != last.aim || m_action.lockOn != last.lockOn)
        actions.push_back(m_action);
    m_action.respawn = false;
}

void DriveMode::press(int key) {
    if (key == Qt::Key_Space)
        m_jumpAsked = true;
    if (key == Qt::Key_R)
        m_action.respawn = true;
    if (const double side = key == Qt::Key_E ? 1 : -1; key == Qt::Key_E || key == Qt::Key_Q)
        m_action.aim = m_action.aim == side ? 0 : side;
    if (key == Qt::Key_F)
        m_action.lockOn = m_action.lockOn.empty()
                              ? subjectToLockOn(m_workspace.state(), m_recording->subject, m_recording->duration())
                              : "";
}

bool DriveMode::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ApplicationDeactivate)
        m_keys.clear();
    if (!watched->isWidgetType() ||
        (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride))
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool typing = isTextField(QApplication::focusWidget());
    const bool flying = QApplication::mouseButtons().testFlag(Qt::RightButton);
    const bool ours = (HeldKeys::steers(key) || QList<int>{Qt::Key_Space, Qt::Key_F, Qt::Key_R}.contains(key.key())) &&
                      !typing && !flying && !key.modifiers().testFlag(Qt::ControlModifier);
    if (type == QEvent::KeyRelease || (ours && type == QEvent::KeyPress))
        m_keys.note(key);
    if (ours && type == QEvent::KeyPress && !key.isAutoRepeat())
        press(key.key());
    if (ours)
        event->accept();
    return ours;
}

} // namespace railwright
