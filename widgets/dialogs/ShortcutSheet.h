#pragma once

#include "widgets/viewport/MouseScheme.h"

#include <QAction>
#include <QDialog>

namespace railwright {

/// A dialog that lists every shortcut and mouse gesture, built from the command list and the mouse scheme.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(QWidget* window, const QList<QAction*>& actions, MouseScheme scheme);
};

} // namespace railwright
