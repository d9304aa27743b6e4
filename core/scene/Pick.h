#pragma once

#include "core/scene/Stage.h"
#include "core/scene/View.h"

namespace railwright {

/// One picking test: a pixel, each step from it into the world, and what was there.
struct Pick {
    Pixel pixel;
    Pixel size;
    Unprojection steps;
    std::optional<Hit> hit;
};

/// Only what lies between the near and far planes can be hit, as only that is drawn.
[[nodiscard]] inline Pick pick(const Stage& stage, const View& view, Pixel pixel) {
    const Unprojection steps = view.unproject(pixel);
    return {pixel, view.size, steps, stage.cast(steps.ray)};
}

} // namespace railwright
