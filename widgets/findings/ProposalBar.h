#pragma once

#include "widgets/workspace/Workspace.h"

#include <QFrame>

namespace railwright {

/// Under the viewport while a repair is proposed: what it changes, what it leaves and why, and the buttons to take it
/// or leave it.
class ProposalBar : public QFrame {
    Q_OBJECT

public:
    ProposalBar(Workspace& workspace, const QList<QAction*>& actions);
};

} // namespace railwright
