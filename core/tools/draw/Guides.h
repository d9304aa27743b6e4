#pragma once

#include "core/document/Project.h"
#include "core/tools/draw/DrawList.h"

namespace railwright {

/// Which composition guides are drawn over the camera view.
struct Guides {
    bool thirds = false;
    bool centre = false;
    bool safe = false; ///< The action-safe area (the middle 93%) and the title-safe area (the middle 90%).
    bool aspects = true;
    bool operator==(const Guides&) const = default;
};

/// Draws the guides for a picture of `size` pixels. Each of the project's other aspects is outlined where the lens's
/// FOV axis puts it. An aspect that sees more than the picture only gets a label.
void drawGuides(Overlay& overlay, const Guides& guides, const Settings& settings, runtime::FovAxis axis, Pixel size);

} // namespace railwright
