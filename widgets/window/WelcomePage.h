#pragma once

#include "widgets/workspace/ProjectFiles.h"

#include <QFrame>
#include <QMainWindow>

namespace railwright {

/// What the editor opens on when it is given no file: the ways to start, the recent projects and the samples. The page
/// covers all of the window but its menus, and deletes itself once a project is opened or changed.
class WelcomePage : public QFrame {
    Q_OBJECT

public:
    WelcomePage(QMainWindow& window, Workspace& workspace, ProjectFiles& files);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QLayout* startColumn();
    [[nodiscard]] QLayout* sampleColumn();
    void cover();
    void leave();

    QMainWindow& m_window;
    ProjectFiles& m_files;
    QList<QWidget*> m_covered; ///< These are disabled meanwhile, so that they cannot take the focus.
};

} // namespace railwright
