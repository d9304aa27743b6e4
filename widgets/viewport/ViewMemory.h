#pragma once

#include "widgets/viewport/Viewport.h"

#include <QVariantMap>

namespace railwright {

/// Opens each project or level with the view and the cut-away that it was left with. They are kept in the user's
/// settings, so that looking around changes no file that a team shares.
class ViewMemory : public QObject {
    Q_OBJECT

public:
    /// The viewport must already follow the workspace.
    ViewMemory(Workspace& workspace, Viewport& viewport);
    ~ViewMemory() override { store(); }

private:
    void noteView();
    void store();
    void restore();

    Workspace& m_workspace;
    Viewport& m_viewport;
    int m_opening;
    QVariantMap m_unstored; ///< The latest view, until it is stored.
    QTimer m_rest;
};

} // namespace railwright
