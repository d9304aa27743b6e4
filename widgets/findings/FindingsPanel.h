#pragma once

#include "widgets/workspace/Workspace.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace railwright {

/// What the check has found, take by take, and then the waivers. A click goes to a finding's moment and says what
/// to do about it.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    /// The actions become its buttons.
    FindingsPanel(Workspace& workspace, const QList<QAction*>& actions);

private:
    void showRows();
    void showChosen();
    void choose(const QTreeWidgetItem* item);

    Workspace& m_workspace;
    QTreeWidget* m_list;
    QLabel* m_message;
};

/// "2 errors and 1 warning", or what the check is waiting for.
[[nodiscard]] QString verdictOf(const EditorState& state);

} // namespace railwright
