#pragma once

#include "widgets/workspace/Workspace.h"

#include <QListWidget>

namespace railwright {

/// The undo history by name. A click goes back or forward to that step.
class HistoryPanel : public QListWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace);

private:
    void showSteps(const History& history);
};

} // namespace railwright
