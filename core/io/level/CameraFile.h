#pragma once

#include "core/base/Maths.h"

#include <railwright/Take.h>
#include <string>

namespace railwright {

/// One take of an animated camera that was read from a file.
struct CameraTrack {
    std::string name;
    /// The camera's frames in the project's space, from time 0. Never empty. A frame whose near plane is 0 has no
    /// clipping planes of its own.
    std::vector<runtime::Frame> frames;
    bool orthographic = false; ///< The frames then have the usual FOV, which is not the file's.
};

struct CameraTracks {
    std::vector<CameraTrack> tracks;
    std::vector<std::string> warnings; ///< What the file does to its cameras that the tracks lack.
};

/// Reads every take of every animated camera of a glTF, GLB or FBX file, sampled at `fps`. A key that makes a camera
/// jump is marked as a cut. Throws an Error that names the file and the cause.
[[nodiscard]] CameraTracks readCameras(const std::string& path, double fps);

} // namespace railwright
