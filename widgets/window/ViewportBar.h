#pragma once

#include "core/document/Field.h"
#include "widgets/commands/CommandList.h"
#include "widgets/viewport/Viewport.h"

#include <QToolBar>

namespace railwright {

/// The toolbar above the viewport, with the view's direction and the settings of the current tool.
class ViewportBar : public QToolBar {
    Q_OBJECT

public:
    ViewportBar(Workspace& workspace, Viewport& viewport, const CommandList& commands);

private:
    using Read = std::function<std::optional<double>()>;

    /// Adds a number field for a setting. The field is shown only while `read` returns a value.
    void addSetting(const Field& field, Read read, const std::function<void(double)>& write);
    void refresh();

    std::vector<std::function<void()>> m_refreshers;
};

} // namespace railwright
