#include "widgets/controls/Banner.h"

#include "widgets/controls/Theme.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QToolButton>

namespace railwright {

Banner::Banner(QWidget* parent) : QFrame(parent), m_label(theme::label()) {
    setObjectName("banner");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(theme::icon("close"));
    dismiss->setToolTip("Dismiss");
    connect(dismiss, &QToolButton::clicked, this, [this] {
        if (m_label->text() == m_standing)
            m_standing.clear();
        clear();
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 6, 6);
    row->addWidget(m_label, 1);
    row->addWidget(dismiss, 0, Qt::AlignTop);
    parent->installEventFilter(this);
    hide();
}

void Banner::say(const QString& message) {
    m_label->setText(message);
    place();
    show();
    raise();
}

void Banner::setStanding(const QString& message) {
    const bool showsAnother = isVisible() && m_label->text() != m_standing;
    m_standing = message;
    if (!showsAnother || !message.isEmpty())
        clear();
}

void Banner::clear() {
    if (m_standing.isEmpty())
        hide();
    else
        say(m_standing);
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Banner::place() {
    constexpr int margin = 10;
    const int across = parentWidget()->width() - 2 * margin;
    constexpr int belowBar = 44;
    setGeometry(margin, belowBar, across, heightForWidth(across));
}

} // namespace railwright
