#pragma once

#include "core/base/Colour.h"

#include <QColor>
#include <QString>

#include <string_view>

namespace railwright {

[[nodiscard]] inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
[[nodiscard]] inline QColor qc(Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

[[nodiscard]] inline QString capitalised(const QString& words) {
    return words.left(1).toUpper() + words.mid(1);
}

/// Escapes the user's text for a menu or a button, where a single & would vanish.
[[nodiscard]] inline QString menuText(QString text) {
    return text.replace('&', "&&");
}

/// Escapes text for a tooltip, which would otherwise interpret HTML tags. The result also makes a long tooltip wrap.
[[nodiscard]] inline QString tipText(const QString& text) {
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

/// What to tell the user of an exception.
[[nodiscard]] inline QString messageOf(const std::exception& fault) {
    return dynamic_cast<const std::bad_alloc*>(&fault) != nullptr ? "There is not enough memory for this."
                                                                  : QString::fromUtf8(fault.what());
}

} // namespace railwright
