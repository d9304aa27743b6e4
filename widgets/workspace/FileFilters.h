#pragma once

#include "core/io/audio/Sound.h"
#include "core/io/level/LevelFile.h"
#include "widgets/controls/Text.h"

#include <QStringList>

namespace railwright {

[[nodiscard]] inline QString patternsOf(std::span<const std::string_view> suffixes) {
    QStringList patterns;
    for (const std::string_view suffix : suffixes)
        patterns << "*." + qs(suffix);
    return patterns.join(' ');
}

[[nodiscard]] inline QString levelPatterns() {
    return patternsOf(levelSuffixes);
}

[[nodiscard]] inline QString modelFilter() {
    return "Models (" + levelPatterns() + ")";
}

[[nodiscard]] inline QString soundFilter() {
    return "Sounds (" + patternsOf(soundSuffixes) + ")";
}

[[nodiscard]] inline QString levelFilter() {
    return "Levels (" + levelPatterns() + ")";
}

} // namespace railwright
