#pragma once

#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QMenu>

#include <functional>
#include <vector>

namespace railwright {

/// Something that the user can ask for. Menus, the toolbar, shortcuts, the search and the shortcut sheet all come
/// from the one list of these.
struct Command {
    QString id;   ///< "rail.reverse". What comes before the point names its menu.
    QString text; ///< As in the menu.
    QString help;
    QString keys; ///< Alternatives are parted by "; ".
    QString icon;
    std::function<void()> run;
    std::function<bool()> enabled;    ///< Always, if empty.
    std::function<bool()> checked;    ///< It is no switch, if empty.
    std::function<QString()> caption; ///< Takes the place of `text`, for one that changes.
};

class CommandList {
public:
    /// The shortcuts work anywhere in `window` and its floating panels, except where a text field takes the key.
    /// In the middle of a drag, any command only cancels the drag.
    CommandList(QWidget* window, Workspace& workspace);

    QAction* add(Command command);

    /// Parts the last command from the next in their menu.
    void addSeparator() { m_entries.back().separated = true; }

    [[nodiscard]] QAction* operator[](const QString& id) const;
    [[nodiscard]] QList<QAction*> all() const;

    /// An empty id stands for a separator.
    [[nodiscard]] QList<QAction*> select(const QStringList& ids) const;

    /// Adds the commands whose ids start with `prefix` and a point.
    void fill(QMenu* menu, const QString& prefix) const;

    /// Asks each command again whether it is enabled and checked, and what it is called.
    void refresh() const;

private:
    struct Entry {
        Command command;
        QAction* action = nullptr;
        bool separated = false;
    };

    void run(const Command& command);

    QWidget* m_window;
    Workspace& m_workspace;
    std::vector<Entry> m_entries;
};

/// "Rail" for the action of "rail.reverse".
[[nodiscard]] QString menuOf(const QAction& action);

/// Its shortcuts as people write them.
[[nodiscard]] QString keysOf(const QAction& action);

} // namespace railwright
