#pragma once

#include <set>
#include <string>
#include <vector>

namespace railwright {

/// What one clip of a file does to one camera.
struct CameraClip {
    std::size_t index = 0; ///< Among the file's clips.
    std::string name;
    /// What the clip has keys for: a number for the lens or for a node that carries the camera, and a property's name.
    std::set<std::pair<std::size_t, std::string>> channels;
};

/// Some clips that are played together, as one take of a camera.
struct ClipGroup {
    std::string name;                 ///< Of the clip that only this group plays. Empty if there is just one group.
    std::vector<std::size_t> indices; ///< Among the file's clips.
};

/// Sorts a camera's clips into takes. Clips that move the same node are alternatives, and each makes a take. Any other
/// clip plays in every take, as when Blender writes one clip for a camera and another for its parent.
[[nodiscard]] std::vector<ClipGroup> groupClips(const std::string& camera, const std::vector<CameraClip>& clips,
                                                std::vector<std::string>& warnings);

} // namespace railwright
