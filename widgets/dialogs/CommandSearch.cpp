#include "widgets/dialogs/CommandSearch.h"

#include "widgets/commands/CommandList.h"
#include "widgets/controls/Theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace railwright {

CommandSearch::CommandSearch(QWidget* window, QList<QAction*> actions)
    : QFrame(window, Qt::Popup), m_actions(std::move(actions)) {
    setObjectName("commandSearch");
    setAttribute(Qt::WA_DeleteOnClose);
    auto* line = new QLineEdit;
    line->setPlaceholderText("Type a command");
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->addWidget(line);
    column->addWidget(m_list);
    connect(line, &QLineEdit::textChanged, this, &CommandSearch::search);
    connect(line, &QLineEdit::returnPressed, this, &CommandSearch::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);

    search({});
    resize(520, 360);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 70)));
    show();
    line->setFocus();
}

void CommandSearch::search(const QString& words) {
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    const auto within = [&](const QString& text) {
        return std::ranges::all_of(
            wanted, [&](const QString& word) { return (' ' + text).contains(' ' + word, Qt::CaseInsensitive); });
    };
    const auto titleOf = [](const QAction* action) { return menuOf(*action) + ": " + action->iconText(); };
    m_found = m_actions;
    m_found.removeIf([&](const QAction* action) { return !within(titleOf(action) + ' ' + action->statusTip()); });
    // Enabled commands come first, and a match in the name comes before a match in the help.
    std::ranges::stable_sort(
        m_found, {}, [&](const QAction* action) { return std::pair(!action->isEnabled(), !within(titleOf(action))); });
    m_list->clear();
    for (const QAction* action : std::as_const(m_found)) {
        auto* item = new QTreeWidgetItem(m_list, {titleOf(action), keysOf(*action)});
        item->setToolTip(0, action->statusTip());
        item->setForeground(1, theme::quiet);
        item->setDisabled(!action->isEnabled());
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandSearch::runCurrent() {
    QAction* action = m_found.value(m_list->currentIndex().row());
    if (action == nullptr || !action->isEnabled())
        return;
    close();
    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        QFrame::keyPressEvent(event);
    else if (QTreeWidgetItem* item =
                 m_list->topLevelItem(m_list->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1)))
        m_list->setCurrentItem(item);
}

} // namespace railwright
