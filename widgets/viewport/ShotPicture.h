#pragma once

#include "core/bake/Program.h"
#include "widgets/viewport/Renderer.h"

namespace railwright {

/// What a camera sees in one frame, with the subjects where they are at `time`.
[[nodiscard]] inline Picture shotPicture(const Program& program, const runtime::Frame& frame, double time,
                                         QSize devicePixels, double pixelRatio) {
    constexpr Colour sky = Colour::of(0x9db8d6);
    return {View::through(frame, {devicePixels.width() / pixelRatio, devicePixels.height() / pixelRatio}), pixelRatio,
            program.shownAt(time), sky};
}

} // namespace railwright
