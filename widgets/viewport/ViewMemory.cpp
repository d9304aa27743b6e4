#include "widgets/viewport/ViewMemory.h"

#include "widgets/controls/Text.h"

#include <QSettings>

namespace railwright {
namespace {

/// The file that a view is remembered under: the project's file, or the first level's file if the project has not been
/// saved. Empty for a sample, which has neither.
QString fileOf(const EditorState& state) {
    return !state.path.isEmpty() || state.project().levels.empty() ? state.path : qs(state.project().levels[0]->path);
}

std::array<std::pair<const char*, double*>, 7> numbersOf(EditorCamera& view) {
    return {{{"x", &view.eye.x},
             {"y", &view.eye.y},
             {"z", &view.eye.z},
             {"yaw", &view.angles.yaw},
             {"pitch", &view.angles.pitch},
             {"fov", &view.fov},
             {"focus", &view.focus}}};
}

} // namespace

ViewMemory::ViewMemory(Workspace& workspace, Viewport& viewport)
    : m_workspace(workspace), m_viewport(viewport), m_openCount(workspace.state().openCount) {
    m_rest.setSingleShot(true);
    m_rest.setInterval(1000);
    connect(&m_rest, &QTimer::timeout, this, &ViewMemory::store);
    connect(&viewport.navigation(), &ViewportNavigation::moved, this, &ViewMemory::noteView);
    connect(&workspace, &Workspace::changed, this, [this](const EditorState& before, const EditorState& after) {
        if (std::exchange(m_openCount, after.openCount) != after.openCount) {
            store();
            restore();
        } else if (before.tools.cutaway != after.tools.cutaway || before.path != after.path) {
            noteView();
        }
    });
}

void ViewMemory::noteView() {
    const EditorState& state = m_workspace.state();
    if (state.openCount != m_openCount || fileOf(state).isEmpty())
        return;
    EditorCamera view = m_viewport.ownView();
    m_unstored = {{"file", fileOf(state)}, {"orthographic", view.orthographic}};
    for (const auto& [key, number] : numbersOf(view))
        m_unstored[key] = *number;
    if (state.tools.cutaway)
        m_unstored["cutaway"] = *state.tools.cutaway;
    m_rest.start();
}

void ViewMemory::store() {
    constexpr qsizetype mostKept = 50;
    if (m_unstored.isEmpty())
        return;
    QSettings settings;
    QVariantList views = settings.value("views").toList();
    views.removeIf([&](const QVariant& view) { return view.toMap().value("file") == m_unstored.value("file"); });
    views.prepend(std::exchange(m_unstored, {}));
    settings.setValue("views", views.mid(0, mostKept));
}

void ViewMemory::restore() {
    const QString file = fileOf(m_workspace.state());
    for (const QVariant& entry : QSettings().value("views").toList()) {
        const QVariantMap stored = entry.toMap();
        if (stored.value("file") != file)
            continue;
        EditorCamera view{.orthographic = stored.value("orthographic").toBool()};
        for (const auto& [key, number] : numbersOf(view))
            *number = stored.value(key, *number).toDouble();
        m_viewport.setOwnView(view);
        ToolSettings tools = m_workspace.state().tools;
        if (stored.contains("cutaway")) {
            tools.cutaway = stored.value("cutaway").toDouble();
            m_workspace.setTools(tools);
        }
    }
}

} // namespace railwright
