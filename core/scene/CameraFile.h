#pragma once

#include <railwright/Take.h>

#include <string>

namespace railwright {

struct CameraTrack {
    std::string name;
    std::vector<runtime::Frame> frames; ///< In the project's space, from time 0. Never empty.
};

/// Every animated camera of a glTF, GLB or FBX file, sampled at `fps`. assimp reads no animation of a lens, so each
/// keeps its first FOV. Throws an Error that names the file and the cause.
[[nodiscard]] std::vector<CameraTrack> readCameras(const std::string& path, double fps);

} // namespace railwright
