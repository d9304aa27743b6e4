#pragma once

#include <QDockWidget>
#include <QMainWindow>
#include <QSplitter>

#include <map>

namespace railwright {

/// How the window's room is shared out, for each stage of the work.
enum class Layout : std::uint8_t {
    LayOut, ///< The viewport is in the middle, and the camera view is a panel.
    Shoot,  ///< The camera view is in the middle, with a smaller viewport beside it.
    Edit,   ///< The camera view is alone in the middle, over a tall timeline.
    Fill,   ///< The camera view is all that there is.
};

/// Moves the camera panel between its dock and the middle of the window, and sizes the docks to suit. Each layout keeps
/// the user's changes to it for as long as the window is open.
class Layouts {
public:
    /// `middle` holds the viewport's column. The docks are found in the window by their names.
    Layouts(QMainWindow& window, QSplitter& middle);

    [[nodiscard]] Layout current() const { return m_current; }
    void show(Layout layout);
    /// Fills the window with the camera view, or goes back to the layout before that.
    void toggleFill() { show(m_current == Layout::Fill ? m_beforeFill : Layout::Fill); }
    /// Forgets the user's changes, and puts the current layout's panels where they began.
    void reset();

private:
    [[nodiscard]] QDockWidget* dock(const QString& name) const { return m_window.findChild<QDockWidget*>(name); }
    void arrange();

    QMainWindow& m_window;
    QSplitter& m_middle;
    QWidget* m_cameraPanel;
    QByteArray m_first;
    std::map<Layout, std::pair<QByteArray, QList<int>>> m_kept; ///< The docks' state, and the widths in the middle.
    Layout m_current = Layout::LayOut;
    Layout m_beforeFill = Layout::LayOut;
};

} // namespace railwright
