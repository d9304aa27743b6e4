#include "widgets/window/Layouts.h"

#include <QLayout>
#include <QToolBar>

namespace railwright {

Layouts::Layouts(QMainWindow& window, QSplitter& middle)
    : m_window(window), m_middle(middle), m_cameraPanel(dock("Camera")->widget()), m_first(window.saveState()) {}

void Layouts::show(Layout layout) {
    if (layout == m_current)
        return;
    m_kept[m_current] = {m_window.saveState(), m_middle.sizes()};
    m_beforeFill = std::exchange(m_current, layout);
    if (layout == Layout::LayOut)
        dock("Camera")->setWidget(m_cameraPanel);
    else
        m_middle.addWidget(m_cameraPanel);
    m_cameraPanel->show();
    const bool hasViewport = layout == Layout::LayOut || layout == Layout::Shoot;
    m_middle.widget(0)->setVisible(hasViewport);

    if (const auto kept = m_kept.find(layout); kept != m_kept.end() && layout != Layout::Fill) {
        m_window.restoreState(kept->second.first);
        m_window.layout()->activate();
        m_middle.setSizes(kept->second.second);
    } else {
        arrange();
    }
    m_window.findChild<QWidget*>(hasViewport ? "viewport" : "cameraView")->setFocus();
}

void Layouts::reset() {
    m_kept.clear();
    arrange();
}

void Layouts::arrange() {
    m_window.restoreState(m_first);
    if (m_current == Layout::Fill) {
        for (QDockWidget* each : m_window.findChildren<QDockWidget*>())
            each->hide();
        m_window.findChild<QToolBar*>("mainTools")->hide();
        return;
    }
    const int height = m_window.height();
    const int room = height - 90;
    const int right = m_current == Layout::LayOut ? std::clamp(m_window.width() * 28 / 100, 380, 640) : 330;
    const int camera = right * 9 / 16 + 86;
    dock("Camera")->setVisible(m_current == Layout::LayOut);
    m_window.resizeDocks({dock("Outliner"), dock("Inspector")}, {m_current == Layout::LayOut ? 250 : 220, right},
                         Qt::Horizontal);
    if (m_current == Layout::LayOut)
        m_window.resizeDocks({dock("Camera"), dock("Inspector")}, {camera, room - camera}, Qt::Vertical);
    const int timelinePercent = m_current == Layout::Edit ? 40 : (m_current == Layout::Shoot ? 30 : 22);
    m_window.resizeDocks({dock("Timeline")}, {std::max(height * timelinePercent / 100, 185)}, Qt::Vertical);
    m_window.resizeDocks({dock("Outliner"), dock("Findings")}, {room / 2, room / 2}, Qt::Vertical);
    m_middle.setSizes({3600, 6400});
}

} // namespace railwright
