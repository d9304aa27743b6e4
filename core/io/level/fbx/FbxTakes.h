#pragma once

#include "core/io/level/fbx/FbxCurve.h"
#include "core/io/level/fbx/FbxFile.h"

namespace railwright {

/// The three numbers of a property in one layer of animation.
struct FbxChannels {
    Vec3 constant; ///< The value of each number that has no curve.
    std::array<Shared<FbxCurve>, 3> curves;

    [[nodiscard]] Vec3 at(double time) const;
};

/// How a layer of animation is combined with the layers under it.
struct FbxLayer {
    enum class Blend : std::uint8_t { Replace, Add, Mix };

    Blend blend = Blend::Replace;
    FbxChannels percent;            ///< The layer's weight, in the first number.
    bool composesRotations = false; ///< Whether rotations are combined as wholes, and not angle by angle.
    bool multipliesScales = false;
};

/// What one layer does to one property.
struct FbxLayerValue {
    Shared<FbxLayer> layer;
    FbxChannels channels;
};

/// One clip of a file, which FBX also calls an animation stack.
struct FbxTake {
    /// The layers that animate each property of an object, from the bottom up.
    using Properties = std::map<std::string_view, std::vector<FbxLayerValue>>;

    std::string name;
    std::optional<Range> span; ///< The take's start and end in seconds, if the file gives them.
    std::unordered_map<const FbxObject*, Properties> objects;
};

/// The file's takes that have any keys. Throws an Error if they are damaged or over a limit.
[[nodiscard]] std::vector<FbxTake> readFbxTakes(const FbxFile& file);

/// Throws an Error if a file's animation has too many keys to play.
void requireFewFbxKeys(double keys);

} // namespace railwright
