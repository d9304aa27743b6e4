#pragma once

#include "widgets/workspace/Workspace.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace railwright {

/// Lists the check's findings, take by take, then each director's survey, and then the waivers. A click on a finding
/// goes to its moment and shows what to do about it.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    /// The actions become the panel's buttons.
    FindingsPanel(Workspace& workspace, const QList<QAction*>& actions);

private:
    void showRows();
    void showChosen();
    void choose(const QTreeWidgetItem* item);
    [[nodiscard]] const SurveyFinding* surveyFindingOf(const QTreeWidgetItem* item) const;

    Workspace& m_workspace;
    QTreeWidget* m_list;
    QLabel* m_message;
};

/// A summary of the check, such as "2 errors and 1 warning", or what the check is waiting for.
[[nodiscard]] QString verdictOf(const EditorState& state);

} // namespace railwright
