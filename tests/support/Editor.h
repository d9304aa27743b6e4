#pragma once

#include "tests/support/Support.h"
#include "widgets/window/MainWindow.h"

#include <QApplication>
#include <QTemporaryDir>

namespace railwright::test {

/// The one that every test in the process shares.
[[nodiscard]] Renderer& renderer();

/// The real window, driven through its mouse and keys.
class Editor {
public:
    /// With a project of these fields, or an empty one.
    explicit Editor(const std::string& fields = {});

    Workspace workspace;
    MainWindow window{workspace, renderer()};
    QTemporaryDir folder;

    [[nodiscard]] const EditorState& state() const { return workspace.state(); }
    [[nodiscard]] const Project& project() const { return state().project(); }
    [[nodiscard]] Viewport& viewport() const { return *window.findChild<Viewport*>(); }

    /// The one that shows, of that name, within the widget of the other name.
    template <class T = QWidget>
    [[nodiscard]] T* find(const QString& name, const QString& within = {}) const {
        QApplication::processEvents();
        for (T* found : (within.isEmpty() ? &window : find(within))->template findChildren<T*>(name))
            if (found->isVisible())
                return found;
        throw std::logic_error("nothing shows that is called " + name.toStdString());
    }

    [[nodiscard]] QPoint pixelOf(Vec3 point) const;

    /// What the banner says, if it shows.
    [[nodiscard]] QString complaint() const;

    void press(const QString& keys);
    void run(const QString& command);
    void click(Vec3 point, Qt::KeyboardModifiers modifiers = {});

    /// Presses, and moves in a few steps. `release` ends it.
    void hold(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
    void moveBy(QPoint pixels) { mouse(QEvent::MouseMove, m_at + pixels); }
    void release();

    /// Types into one of an inspector field's boxes, and presses Enter.
    void type(const QString& key, const QString& text, int box = 0, const QString& panel = "inspector");

    /// Presses keys that bring up dialogs, and gives each its answer: a file's path, or a button's text.
    void answering(const QString& keys, QStringList answers);

    void waitForLevels();

private:
    void mouse(QEvent::Type type, QPoint at);

    QWidget* m_held = nullptr;
    QPoint m_at;
    Qt::MouseButton m_button = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
};

} // namespace railwright::test
