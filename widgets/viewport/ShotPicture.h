#pragma once

#include "core/bake/Program.h"
#include "widgets/viewport/Renderer.h"

namespace railwright {

/// The picture that a camera sees in one frame, with the subjects where they are at `time`.
[[nodiscard]] inline Picture shotPicture(const Program& program, const runtime::Frame& frame, const FrameNotes& notes,
                                         double time, QSize devicePixels, double pixelRatio) {
    Picture picture{.view =
                        View::through(frame, {devicePixels.width() / pixelRatio, devicePixels.height() / pixelRatio}),
                    .pixelRatio = pixelRatio,
                    .scene = program.shownBy(notes.camera, time),
                    .shading = Shading::Lit,
                    .lighting = program.project.settings->lighting,
                    .backdrop = program.project.settings->lighting.horizon,
                    .fadeDistance = notes.fadeDistance,
                    .faded = notes.faded};
    std::erase_if(picture.faded, std::not_fn(&Faded::isDrawnFaded));
    if (const Shared<Camera> camera = find(program.project.cameras, notes.camera); camera && frame.fStop > 0)
        picture.lens = ThinLens::of(frame, camera->sensorSpan(), camera->lens.fovAxis);
    return picture;
}

} // namespace railwright
