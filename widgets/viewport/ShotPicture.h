#pragma once

#include "core/bake/Program.h"
#include "widgets/viewport/Renderer.h"

namespace railwright {

/// What a camera sees in one frame, with the subjects where they are at `time`.
[[nodiscard]] inline Picture shotPicture(const Program& program, const runtime::Frame& frame, const FrameNotes& notes,
                                         double time, QSize devicePixels, double pixelRatio) {
    Picture picture{.view =
                        View::through(frame, {devicePixels.width() / pixelRatio, devicePixels.height() / pixelRatio}),
                    .pixelRatio = pixelRatio,
                    .stage = program.shownAt(time),
                    .sky = Colour::of(0x9db8d6),
                    .fadeDistance = notes.fadeDistance,
                    .faded = notes.faded};
    // The subject is listed for games that fade it whole. Here it dissolves pixel by pixel, like anything near.
    std::erase_if(picture.faded, [](const Faded& faded) { return faded.owner.kind == Kind::Subject; });
    return picture;
}

} // namespace railwright
