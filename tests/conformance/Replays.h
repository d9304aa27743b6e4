#pragma once

#include "core/document/Project.h"

namespace railwright::test {

/// An export, and what the editor told its cameras and baked from that, in the same engine's space.
struct Replay {
    std::string exported;
    std::string runs;
};

/// Records each of a project's directors, and each camera as a director that has only that camera. The subjects in the
/// export are `exportedScale` times as tall as those that were baked, so that a game has to give their heights.
[[nodiscard]] Replay replayOf(Project project, const EnginePreset& engine, double exportedScale = 1);

} // namespace railwright::test
