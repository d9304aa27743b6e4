#pragma once

#include "core/bake/Program.h"

#include <railwright/RunningCamera.h>

namespace railwright {

/// Fades the objects that block a running camera's view of its subject.
class OccluderFade {
public:
    /// Follows the camera's latest step, which lasted `seconds`.
    void step(const Fade& fade, const runtime::RunningCamera& camera, const SceneSnapshot& obstacles, double seconds);

    [[nodiscard]] const std::vector<Faded>& faded() const { return m_faded; }

private:
    std::vector<Faded> m_faded;
};

/// Returns the notes of a running camera's latest step. `built` is what the camera was made from.
[[nodiscard]] FrameNotes notesOf(const BuiltCamera& built, const runtime::RunningCamera& camera,
                                 const OccluderFade& occluders);

} // namespace railwright
