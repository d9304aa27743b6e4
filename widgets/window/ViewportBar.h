#pragma once

#include "core/document/Field.h"
#include "widgets/commands/CommandList.h"
#include "widgets/viewport/Viewport.h"

#include <QToolBar>

namespace railwright {

/// The strip over the viewport: which way it looks, and the settings of the tool in hand.
class ViewportBar : public QToolBar {
    Q_OBJECT

public:
    ViewportBar(Workspace& workspace, Viewport& viewport, const CommandList& commands);

private:
    using Read = std::function<std::optional<double>()>;

    /// It is shown only while `read` gives a value.
    void addSetting(const Field& field, Read read, const std::function<void(double)>& write);
    void refresh();

    std::vector<std::function<void()>> m_refreshers;
};

} // namespace railwright
