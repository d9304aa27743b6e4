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
    // The subject is in the faded list for games that fade it as a whole. In the editor the subject dissolves pixel by
    // pixel instead, like any other surface near the camera.
    std::erase_if(picture.faded, [](const Faded& faded) { return faded.owner.kind == Kind::Subject; });
    if (const Shared<Camera> camera = find(program.project.cameras, notes.camera); camera && frame.fStop > 0)
        picture.lens = ThinLens::of(frame, camera->sensorSpan(), camera->lens.fovAxis);
    return picture;
}

} // namespace railwright
