#pragma once

#include "widgets/viewport/Viewport.h"

#include <QVariantMap>

namespace railwright {

/// Opens each project or level with the view and the cut-away that it was left with. Both are kept in the user's
/// settings, so that looking around changes no file that a team shares.
class ViewMemory : public QObject {
    Q_OBJECT

public:
    /// The viewport must already be connected to the workspace, so that it reacts to an opened project first.
    ViewMemory(Workspace& workspace, Viewport& viewport);
    ~ViewMemory() override { store(); }

private:
    void noteView();
    void store();
    void restore();

    Workspace& m_workspace;
    Viewport& m_viewport;
    int m_openCount;
    QVariantMap m_unstored; ///< The latest view, until it has been written to the settings.
    QTimer m_rest;
};

} // namespace railwright
