#pragma once

#include "widgets/timeline/TimeAxis.h"
#include "widgets/workspace/Workspace.h"

#include <QWidget>

namespace railwright {

/// The active take's length, and the playhead to drag along it.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Workspace& workspace);

    [[nodiscard]] TimeAxis axis() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Workspace& m_workspace;
};

} // namespace railwright
