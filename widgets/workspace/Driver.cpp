#include "widgets/workspace/Driver.h"

#include "core/base/Error.h"
#include "core/tools/RecordRun.h"
#include "widgets/controls/Focus.h"

#include <QApplication>
#include <QWidget>

namespace railwright {

namespace {

Shared<BuiltSubject> subjectToDrive(const EditorState& state) {
    const Program& program = *state.program;
    for (const Ref ref : state.selection)
        if (const Shared<BuiltSubject> selected = findBuilt(program.subjects, ref.id))
            return selected;
    if (const Shared<BuiltCamera> camera = findBuilt(program.cameras, state.active); camera && camera->subject)
        return camera->subject;
    if (program.subjects.empty())
        throw Error("There is no one to drive. Add a spring camera, which brings a subject with it.");
    return program.subjects.front();
}

/// The active camera if it watches the subject, else the last one that does.
Id cameraOn(const EditorState& state, const Shared<BuiltSubject>& subject) {
    Id found = 0;
    for (const auto& camera : state.program->cameras)
        if (camera->subject == subject && found != state.active)
            found = camera->source->id;
    return found;
}

} // namespace

Driver::Driver(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::advancing, this, &Driver::advance);
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (before.driving() && !after.driving())
            qApp->removeEventFilter(this);
        if (before.opening != after.opening)
            m_run.reset();
    });
}

void Driver::start() {
    const EditorState& state = m_workspace.state();
    const Shared<BuiltSubject> subject = subjectToDrive(state);
    if (const Id camera = cameraOn(state, subject); camera != 0)
        m_workspace.activate(camera);
    const Walker& walker = m_walker.emplace(subject->poseAt(state.time), *state.program->obstacles);
    m_run = std::make_shared<Run>(Run{subject->source->id, state.project().settings->fps, {walker.pose()}});
    m_keys.clear();
    qApp->installEventFilter(this);
    m_workspace.setRun(m_run);
}

void Driver::keep() {
    m_workspace.setRun(nullptr);
    m_workspace.apply([&] { return keepRun(m_workspace.state().project(), *std::exchange(m_run, nullptr)); });
}

void Driver::advance(double time) {
    const EditorState& state = m_workspace.state();
    const Vec3 keys = m_keys.direction();
    const auto sign = [](double value) { return value == 0 ? 0 : std::copysign(1.0, value); };
    while (state.driving() && m_walker && m_run->duration() < time - 1e-9) {
        m_walker->step(*state.program->obstacles, {-sign(keys.z), -sign(keys.x), m_keys.hurried()}, 1 / m_run->fps);
        m_run->poses.push_back(m_walker->pose());
    }
}

bool Driver::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ApplicationDeactivate)
        m_keys.clear();
    if (!watched->isWidgetType() ||
        (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride))
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool typing = isTextField(QApplication::focusWidget());
    const bool flying = QApplication::mouseButtons().testFlag(Qt::RightButton);
    const bool ours = HeldKeys::steers(key) && !typing && !flying && !key.modifiers().testFlag(Qt::ControlModifier);
    if (type == QEvent::KeyRelease || (ours && type == QEvent::KeyPress))
        m_keys.note(key);
    if (ours)
        event->accept();
    return ours;
}

} // namespace railwright
