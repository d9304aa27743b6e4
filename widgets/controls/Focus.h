#pragma once

#include <QAbstractItemView>

namespace railwright {

/// Whether keys sent to this would be typed. A list asks for text input too, while it has an item to rename.
[[nodiscard]] inline bool isTextField(const QObject* object) {
    const auto* widget = qobject_cast<const QWidget*>(object);
    return widget != nullptr && widget->testAttribute(Qt::WA_InputMethodEnabled) &&
           qobject_cast<const QAbstractItemView*>(object) == nullptr;
}

} // namespace railwright
