#pragma once

#include "core/base/Progress.h"
#include "core/solve/Proposal.h"

namespace railwright {

/// The name of the undo step that `cover` proposes.
inline constexpr std::string_view coveredScene = "Cover scene";

/// Which cameras a scene is covered with.
enum class CoverCameras : std::uint8_t {
    New, ///< Cameras that are set up for the scene.
    Own, ///< The project's cameras, each judged by what it shows. None is added.
};

/// Proposes cameras and shots for a sequence's cues, in place of its shots during them that are not locked. Another
/// seed gives another cut. An unchanged camera from an earlier cover is removed once nothing uses it. Throws an Error
/// that says why, if the sequence cannot be covered. New cameras keep to the `viewer`'s side of the line, unless the
/// other is much better.
[[nodiscard]] Proposal cover(const Program& program, Id sequence, std::uint32_t seed, const Progress& progress = {},
                             std::optional<Vec3> viewer = {}, CoverCameras with = CoverCameras::New);

} // namespace railwright
