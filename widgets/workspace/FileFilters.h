#pragma once

#include "core/scene/LevelFile.h"
#include "widgets/controls/Text.h"

#include <QStringList>

namespace railwright {

[[nodiscard]] inline QString levelPatterns() {
    QStringList patterns;
    for (const std::string_view suffix : levelSuffixes)
        patterns << "*." + qs(suffix);
    return patterns.join(' ');
}

[[nodiscard]] inline QString levelFilter() {
    return "Levels (" + levelPatterns() + ")";
}

} // namespace railwright
