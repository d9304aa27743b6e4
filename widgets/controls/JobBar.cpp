#include "widgets/controls/JobBar.h"

#include "widgets/controls/Theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace railwright {

JobBar::JobBar(std::function<double()> done) : m_label(theme::label()), m_bar(new QProgressBar) {
    setObjectName("jobBar");
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(120, 8);
    auto* cancel = new QToolButton;
    cancel->setText("Cancel");
    connect(cancel, &QToolButton::clicked, this, &JobBar::cancelled);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_label, m_bar, cancel})
        row->addWidget(part);
    m_ticker.setInterval(150);
    connect(&m_ticker, &QTimer::timeout, this, [this, done = std::move(done)] {
        m_bar->setValue(static_cast<int>(100 * done()));
        show();
    });
    hide();
}

void JobBar::begin(const QString& doing) {
    m_label->setText(doing);
    m_ticker.start();
}

void JobBar::end() {
    m_ticker.stop();
    hide();
}

} // namespace railwright
