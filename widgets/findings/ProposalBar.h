#pragma once

#include "widgets/workspace/Workspace.h"

#include <QFrame>

namespace railwright {

/// The bar under the viewport while a repair is proposed. The bar says what the repair changes, what it leaves and why,
/// and has buttons to accept or discard the repair.
class ProposalBar : public QFrame {
    Q_OBJECT

public:
    ProposalBar(Workspace& workspace, const QList<QAction*>& actions);
};

} // namespace railwright
