#pragma once

#include <QAction>
#include <QLineEdit>
#include <QTreeWidget>

namespace railwright {

/// A pop-up that finds a command by the starts of any of its words, and runs the command. The pop-up deletes itself
/// when it closes.
class CommandSearch : public QFrame {
    Q_OBJECT

public:
    CommandSearch(QWidget* window, QList<QAction*> actions);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search(const QString& words);
    void runCurrent();

    QList<QAction*> m_actions;
    QList<QAction*> m_found;
    QTreeWidget* m_list = new QTreeWidget;
};

} // namespace railwright
