#pragma once

#include "core/document/Clip.h"

namespace railwright {

/// It goes as project text, so it reaches another Railwright window, or a text editor.
void putOnClipboard(const Clip& clip);

/// Throws an Error if the clipboard holds nothing of ours.
[[nodiscard]] Clip takeFromClipboard();

} // namespace railwright
