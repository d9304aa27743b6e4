#pragma once

#include "core/io/level/fbx/FbxRecords.h"

#include <map>

namespace railwright {

/// The keys of one number.
struct FbxCurve {
    enum class Interpolation : std::uint8_t { Step, Linear, Cubic };

    struct Key {
        double time = 0; ///< Seconds.
        double value = 0;
        Interpolation interpolation = Interpolation::Linear; ///< From this key to the next.
        double leaving = 0;                                  ///< A cubic's slope at this key, in units a second.
        double arriving = 0;                                 ///< A cubic's slope at the next key.
    };

    std::vector<Key> keys; ///< Never empty.

    [[nodiscard]] double valueAt(double time) const;
};

/// A property's numbers, and the curve of each that is animated.
struct FbxProperty {
    std::array<double, 3> values{};
    std::array<Shared<FbxCurve>, 3> curves;

    [[nodiscard]] Eigen::Vector3d at(double time) const;
};

/// A node, or a node's attribute such as a camera.
struct FbxObject {
    std::string name;
    std::string type; ///< Such as "Camera" or "Null".
    std::map<std::string, FbxProperty> properties;
    const FbxObject* parent = nullptr;
    const FbxObject* attribute = nullptr;
    const FbxObject* lookAt = nullptr; ///< The node that a camera is aimed at.

    /// The first number of a property at a time, or `otherwise` if the object lacks the property.
    [[nodiscard]] double number(const std::string& key, double otherwise, double time = 0) const;
    /// The transform from the node's space to the file's, with the pivots and the pre- and post-rotations.
    [[nodiscard]] Eigen::Affine3d worldAt(double time) const;
};

/// The nodes and attributes of an FBX file, linked together and given their animation.
struct FbxObjects {
    /// Throws an Error if the file cannot be read, or its hierarchy is damaged or too deep.
    explicit FbxObjects(const std::string& path);
    FbxObjects(const FbxObjects&) = delete;
    FbxObjects& operator=(const FbxObjects&) = delete;

    FbxObject settings;
    std::map<std::int64_t, FbxObject> byId;
    std::vector<const FbxObject*> nodes; ///< In the file's order.
};

} // namespace railwright
