#pragma once

#include "core/bake/Program.h"
#include "widgets/viewport/Renderer.h"

#include <QImage>

namespace railwright {

inline constexpr std::size_t mostShotsOnSheet = 200;

/// Draws the middle frame of each shot of a sequence in a grid, with its number, camera, time and lens under it.
/// `progress` is told how many shots are done, and returns false to cancel, which gives a null image. Throws an Error
/// if the sequence is unfinished or has too many shots.
[[nodiscard]] QImage drawContactSheet(Renderer& renderer, const Program& program, const Sequence& sequence,
                                      const std::function<bool(std::size_t done)>& progress);

} // namespace railwright
