#pragma once

#include "core/document/Project.h"
#include "core/tools/DrawList.h"

namespace railwright {

/// What is ruled over the camera view.
struct Guides {
    bool thirds = false;
    bool centre = false;
    bool safe = false; ///< Action safe, the middle 93%, and title safe, the middle 90%.
    bool aspects = true;
    bool operator==(const Guides&) const = default;
};

/// Another aspect is outlined where the lens's FOV axis puts it. One that sees more than the picture is only named.
void drawGuides(Overlay& overlay, const Guides& guides, const Settings& settings, runtime::FovAxis axis, Pixel size);

} // namespace railwright
