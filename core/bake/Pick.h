#pragma once

#include "core/bake/BakedFrame.h"
#include "core/scene/SceneSnapshot.h"
#include "core/scene/View.h"

namespace railwright {

/// The record of one picking test: a pixel, the steps that turn the pixel into a ray, and what the ray hit.
struct Pick {
    Pixel pixel;
    Pixel size;
    Unprojection steps;
    std::optional<Hit> hit;
};

/// Whether a surface that a ray from the eye has hit still hides what is behind it, after the camera's fading.
[[nodiscard]] inline bool isOpaqueAfterFading(const Hit& hit, const FrameNotes& notes) {
    const auto faded = std::ranges::find_if(
        notes.faded, [&](const Faded& object) { return object.covers(hit.owner, hit.part) && object.isDrawnFaded(); });
    return (faded != notes.faded.end() ? faded->opacity : 1) * nearOpacity(hit.distance, notes.fadeDistance) > 0.5;
}

/// Casts a ray through a pixel, and on through whatever the camera has faded. Only surfaces between the near and far
/// planes can be hit, because only they are drawn.
[[nodiscard]] inline Pick pick(const SceneSnapshot& scene, const View& view, Pixel pixel,
                               const FrameNotes& notes = {}) {
    const Unprojection steps = view.unproject(pixel);
    return {pixel, view.size, steps,
            scene.firstHitWhere(steps.ray, [&](const Hit& hit) { return isOpaqueAfterFading(hit, notes); })};
}

} // namespace railwright
