#pragma once

// What the camera readers of each format give. Include this header only from this folder's source files.

#include "core/base/Affine.h"
#include "core/io/level/CameraClips.h"

#include <functional>
#include <railwright/Take.h>
#include <string>

namespace railwright {

/// One take of a camera in a file, as a function of time in seconds.
struct AnimatedCamera {
    Range span{infinity, -infinity}; ///< From the first to the last key of whatever moves or zooms the camera.
    std::vector<double> steps;       ///< The times of keys that are reached by a step, with no interpolation.
    bool orthographic = false;
    double nearPlane = 0; ///< In metres, or 0 if the file gives none.
    double farPlane = 0;
    /// The camera's transform in the project's space. The camera looks along its own -Z.
    std::function<Affine(double time)> transformAt;
    std::function<runtime::Fov(double time)> fovAt;

    void addKeyTimes(double first, double last) { span = {std::min(span.least, first), std::max(span.most, last)}; }
};

/// A camera in a file, with the clips that move or zoom it.
struct FileCamera {
    std::string name;
    std::vector<CameraClip> clips;
    /// Plays some of the file's clips together, given by their indices.
    std::function<AnimatedCamera(const std::vector<std::size_t>& clips)> play;
};

/// Each of these returns every camera of a file, and throws an Error that gives the cause if the file cannot be read.
[[nodiscard]] std::vector<FileCamera> readGltfCameras(const std::string& path);
[[nodiscard]] std::vector<FileCamera> readFbxCameras(const std::string& path, std::vector<std::string>& warnings);

} // namespace railwright
