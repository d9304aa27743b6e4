#pragma once

#include "widgets/workspace/Workspace.h"

#include <QScrollArea>

namespace railwright {

/// Shows each step of the last picking test, from the pixel to the hit.
class PickPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PickPanel(Workspace& workspace);

private:
    void showPick(const Pick* pick);
};

} // namespace railwright
