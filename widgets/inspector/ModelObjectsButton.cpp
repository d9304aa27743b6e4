#include "widgets/inspector/ModelObjectsButton.h"

#include "core/tools/edits/CastEdits.h"
#include "widgets/controls/Text.h"

#include <QListWidget>
#include <QMenu>
#include <QWidgetAction>

namespace railwright {

namespace {

Shared<BuiltSubject> onlySubject(const EditorState& state) {
    return state.selection.size() == 1 ? findBuilt(state.program->subjects, state.selection.begin()->id) : nullptr;
}

/// Lists the objects that have triangles of their own, by name.
void listObjects(QListWidget& list, const Character& character) {
    std::map<std::string, bool> shown;
    for (const auto& model : character.asset->models()) {
        const Mesh& mesh = model->mesh();
        for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle)
            if (triangle == 0 || mesh.objectOf(triangle) != mesh.objectOf(triangle - 1))
                shown[mesh.objects[mesh.objectOf(triangle)].name] =
                    RoleFilter{Surfaces::Seen, character.roles.get()}.accepts(mesh, triangle);
    }
    shown.erase("");
    for (const auto& [name, isShown] : shown)
        (new QListWidgetItem(qs(name), &list))->setCheckState(isShown ? Qt::Checked : Qt::Unchecked);
}

} // namespace

ModelObjectsButton::ModelObjectsButton(Workspace& workspace) : QPushButton("Show or Hide") {
    setObjectName("model.objects");
    setToolTip("Chooses which of the model's objects are there, such as one sword out of several.");
    setFocusPolicy(Qt::TabFocus);
    auto* menu = new QMenu(this);
    auto* list = new QListWidget;
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setFixedSize(280, 340);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(list);
    menu->addAction(holder);
    setMenu(menu);
    connect(menu, &QMenu::aboutToShow, list, [list, &workspace] {
        const QSignalBlocker quiet(list);
        list->clear();
        if (const Shared<BuiltSubject> subject = onlySubject(workspace.state()); subject && subject->character)
            listObjects(*list, *subject->character);
    });
    connect(list, &QListWidget::itemChanged, this, [&workspace](const QListWidgetItem* item) {
        if (const Shared<BuiltSubject> subject = onlySubject(workspace.state()))
            workspace.apply([&] {
                return showObject(workspace.state().project(), subject->source->id, item->text().toStdString(),
                                  item->checkState() == Qt::Checked);
            });
    });
}

} // namespace railwright
