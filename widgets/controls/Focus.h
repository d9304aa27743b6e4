#pragma once

#include <QAbstractItemView>

namespace railwright {

/// Whether keys sent to `object` would be typed as text. An item view does not count, although it also asks for text
/// input while it has an item that can be renamed.
[[nodiscard]] inline bool isTextField(const QObject* object) {
    const auto* widget = qobject_cast<const QWidget*>(object);
    return widget != nullptr && widget->testAttribute(Qt::WA_InputMethodEnabled) &&
           qobject_cast<const QAbstractItemView*>(object) == nullptr;
}

} // namespace railwright
