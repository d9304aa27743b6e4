#pragma once

#include <QColor>
#include <QIcon>

class QAction;
class QApplication;
class QLabel;
class QToolButton;

namespace railwright::theme {

inline constexpr QColor panel{0x22, 0x25, 0x2b};
inline constexpr QColor well{0x19, 0x1b, 0x20};
inline constexpr QColor raised{0x30, 0x34, 0x3d};
inline constexpr QColor letterbox{0x0d, 0x0e, 0x11};
inline constexpr QColor text{0xdc, 0xe0, 0xe8};
inline constexpr QColor quiet{0x93, 0x9b, 0xaa};
inline constexpr QColor accent{0x3f, 0xb6, 0xff};
inline constexpr QColor warning{0xff, 0xc2, 0x47};

void apply(QApplication& application);

/// Loads an icon from resources/icons, by its file's name without the suffix.
[[nodiscard]] QIcon icon(const QString& name);

/// Makes a label that always shows plain text. `role` sets the look, and is "heading", "title", "quiet", "override",
/// "warning" or empty.
[[nodiscard]] QLabel* label(const QString& words = {}, const char* role = "");

/// Makes a button that shows an action's name and triggers the action.
[[nodiscard]] QToolButton* button(QAction* action);
void setRole(QWidget* widget, const char* role);

} // namespace railwright::theme
