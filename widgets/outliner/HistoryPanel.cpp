#include "widgets/outliner/HistoryPanel.h"

#include "widgets/controls/Text.h"
#include "widgets/controls/Theme.h"

namespace railwright {

HistoryPanel::HistoryPanel(Workspace& workspace) {
    setObjectName("history");
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&workspace, &Workspace::changed, this,
            [this, &workspace](const EditorState& before, const EditorState& after) {
                // The end of a drag adds an undo step without changing the project again, so compare the position too.
                const bool settled = !workspace.history().pending() && before.time == after.time;
                if (before.program != after.program ||
                    (settled && std::cmp_not_equal(currentRow(), workspace.history().position())))
                    showSteps(workspace.history());
            });
    connect(this, &QListWidget::itemClicked, this, [this, &workspace](QListWidgetItem* item) {
        workspace.edit([step = static_cast<std::size_t>(row(item))](History& history) { history.goTo(step); });
    });
}

void HistoryPanel::showSteps(const History& history) {
    const auto steps = static_cast<int>(history.size());
    const auto position = static_cast<int>(history.position());
    while (count() > steps)
        delete takeItem(count() - 1);
    for (int step = 0; step < steps; ++step) {
        if (step == count())
            addItem(QString());
        item(step)->setText(qs(history.nameOf(static_cast<std::size_t>(step))));
        item(step)->setForeground(step <= position ? theme::text : theme::quiet.darker(130));
    }
    setCurrentRow(position);
}

} // namespace railwright
