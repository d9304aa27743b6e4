#pragma once

#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QWidget>

namespace railwright {

/// The bar with the playback buttons and the playhead's time.
class Transport : public QWidget {
    Q_OBJECT

public:
    Transport(Workspace& workspace, const QList<QAction*>& buttons);
};

} // namespace railwright
