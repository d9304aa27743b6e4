#pragma once

// The messages of the live link, which docs/live-link.md describes.

#include "core/bake/GamePose.h"
#include "core/io/export/Export.h"

namespace railwright {

[[nodiscard]] std::string exportMessage(const Program& program, const ExportContents& contents,
                                        const EnginePreset& engine, const Progress& progress);
[[nodiscard]] std::string takeMessage(const Program& program, Ref take, const EnginePreset& engine,
                                      const Progress& progress);

/// Asks the game to show a frame of the take called `name`. An empty name gives the game its camera back.
[[nodiscard]] std::string showMessage(const std::string& name, const runtime::Frame& frame, const EnginePreset& engine);

/// Reads a game's message. Throws an Error that says what is wrong with it.
[[nodiscard]] GamePose readPose(std::string_view text, const EnginePreset& engine);

} // namespace railwright
