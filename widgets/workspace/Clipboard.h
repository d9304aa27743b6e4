#pragma once

#include "core/document/CopiedParts.h"

#include <QString>

namespace railwright {

/// Puts copied parts on the clipboard as project text, so that they can be pasted into another Railwright window or
/// into a text editor.
void putOnClipboard(const CopiedParts& copied);

/// Reads copied parts from the clipboard. Throws an Error if the clipboard holds nothing from Railwright.
[[nodiscard]] CopiedParts takeFromClipboard();

/// Returns the text on the clipboard, unless that was copied in Railwright.
[[nodiscard]] std::optional<QString> plainTextOnClipboard();

} // namespace railwright
