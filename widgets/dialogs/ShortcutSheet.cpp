#include "widgets/dialogs/ShortcutSheet.h"

#include "widgets/commands/CommandList.h"
#include "widgets/controls/Theme.h"

#include <QTextBrowser>
#include <QVBoxLayout>

namespace railwright {

namespace {

QString heading(const QString& title) {
    return "<tr><td colspan=2 style='padding-top:9px'><b>" + title + "</b></td></tr>";
}

QString row(const QString& what, const QString& how) {
    return QString("<tr><td style='padding-right:12px'>%1</td><td style='color:%2'>%3</td></tr>")
        .arg(what.toHtmlEscaped(), theme::accent.name(), how.toHtmlEscaped());
}

} // namespace

ShortcutSheet::ShortcutSheet(QWidget* window, const QList<QAction*>& actions, MouseScheme scheme) : QDialog(window) {
    setWindowTitle("Shortcuts");
    setAttribute(Qt::WA_DeleteOnClose);

    const auto how = [&](NavigationMode mode) { return gesturesFor(scheme, mode, true); };
    QHash<QString, QString> rows;
    for (const QAction* action : actions)
        if (!action->shortcuts().isEmpty())
            rows[menuOf(*action)] += row(action->iconText(), keysOf(*action));
    QString html =
        "<table>" + heading("Mouse") + row("Orbit", how(NavigationMode::Orbit)) + row("Pan", how(NavigationMode::Pan)) +
        row("Zoom", how(NavigationMode::Zoom) + ", Pinch") +
        row("Fly", how(NavigationMode::Fly) +
                       " with W A S D, and Q E for down and up. Shift is faster, and the wheel sets the speed") +
        row("Select", "Click, Shift+click, or drag a box") + row("Snap", "Ctrl while dragging") +
        row("Insert a point", "Double-click the curve") +
        row("Scrub a number", "Drag it sideways, with Shift for fine steps") + "</table><table width=100%><tr>";
    const QList<QStringList> columns{{"File", "Edit", "Trim"},
                                     {"Add", "Rail", "Shot", "View"},
                                     {"Play", "Check", "Game", "Window", "Nudge", "Help"}};
    for (const QStringList& menus : columns) {
        html += "<td><table>";
        for (const QString& menu : menus)
            html += heading(menu) + rows[menu];
        html += "</table></td>";
    }

    auto* sheet = new QTextBrowser;
    sheet->setHtml(html + "</tr></table>");
    (new QVBoxLayout(this))->addWidget(sheet);
    resize(1000, 680);
}

} // namespace railwright
