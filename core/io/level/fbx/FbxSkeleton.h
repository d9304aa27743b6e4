#pragma once

#include "core/io/level/fbx/FbxTakes.h"
#include "core/scene/animation/Skeleton.h"

namespace railwright {

/// The index in the skeleton of one of `FbxFile::nodes`. The skeleton's first node converts the file's unit and axes.
[[nodiscard]] constexpr std::size_t skeletonIndexOf(std::size_t fbxNode) {
    return fbxNode + 1;
}

/// A file's nodes, with a clip for each take.
struct FbxSkeleton {
    /// Throws an Error if the clips would have too many keys.
    FbxSkeleton(const FbxFile& file, const std::vector<FbxTake>& takes);

    Skeleton skeleton;
    std::vector<NodeFrame> restFrames; ///< One for each node of the skeleton.
};

} // namespace railwright
