#pragma once

#include "widgets/workspace/Workspace.h"

#include <QListWidget>

namespace railwright {

/// Lists the undo steps by name. A click on a step undoes or redoes as far as that step.
class HistoryPanel : public QListWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace);

private:
    void showSteps(const History& history);
};

} // namespace railwright
