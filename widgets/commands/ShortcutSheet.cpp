#include "widgets/commands/ShortcutSheet.h"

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
    constexpr qsizetype columnCount = 3;
    setWindowTitle("Shortcuts");
    setAttribute(Qt::WA_DeleteOnClose);

    const auto how = [&](Steering steering) { return gesturesFor(scheme, steering, true); };
    QStringList rows;
    QString menu;
    for (const QAction* action : actions) {
        if (action->shortcuts().isEmpty())
            continue;
        const bool first = std::exchange(menu, menuOf(*action)) != menuOf(*action);
        rows << (first ? heading(menu) : "") + row(action->iconText(), keysOf(*action));
    }
    QString html =
        "<table>" + heading("Mouse") + row("Orbit", how(Steering::Orbit)) + row("Pan", how(Steering::Pan)) +
        row("Zoom", how(Steering::Zoom) + ", Pinch") +
        row("Fly", how(Steering::Fly) +
                       " with W A S D, and Q E for down and up. Shift is faster, and the wheel sets the speed") +
        row("Select", "Click, Shift+click, or drag a box") + row("Snap", "Ctrl while dragging") +
        "</table><table width=100%><tr>";
    const qsizetype each = (rows.size() + columnCount - 1) / columnCount;
    for (qsizetype first = 0; first < rows.size(); first += each)
        html += "<td><table>" + rows.mid(first, each).join(QString()) + "</table></td>";

    auto* sheet = new QTextBrowser;
    sheet->setHtml(html + "</tr></table>");
    (new QVBoxLayout(this))->addWidget(sheet);
    resize(1000, 680);
}

} // namespace railwright
