#pragma once

// The one evaluator of FBX animation, which serves cameras, levels and characters.

#include "core/io/level/fbx/FbxTakes.h"
#include "core/scene/animation/Skeleton.h"

#include <span>

namespace railwright {

/// One property of one object as a function of time. The take must outlive this object.
class FbxAnimatedValue {
public:
    /// With a null `take`, the property keeps its value at rest. `otherwise` is for a property that the object lacks.
    FbxAnimatedValue(const FbxObject& object, std::string_view property, const FbxTake* take, Vec3 otherwise = {});

    [[nodiscard]] Vec3 at(double time) const;
    /// Every curve that affects the value, including those of its layers' weights.
    [[nodiscard]] std::vector<const FbxCurve*> curves() const;

private:
    enum class Meaning : std::uint8_t { Plain, Rotation, Scale };

    [[nodiscard]] Vec3 combine(Vec3 under, const FbxLayerValue& over, double time) const;

    Vec3 m_rest;
    std::span<const FbxLayerValue> m_layers;
    Meaning m_meaning = Meaning::Plain;
    double m_rotationOrder = 0;
};

/// The transform of a node within its parent as a function of time, with its pivots and its pre- and post-rotation.
class FbxNodeMotion {
public:
    /// The names of the properties of a node that are played.
    static constexpr std::array<std::string_view, 9> properties{"Lcl Translation", "Lcl Rotation",  "Lcl Scaling",
                                                                "PreRotation",     "PostRotation",  "RotationOffset",
                                                                "RotationPivot",   "ScalingOffset", "ScalingPivot"};

    /// With a null `take`, the node is at rest. The take must outlive this object.
    FbxNodeMotion(const FbxObject& node, const FbxTake* take);

    [[nodiscard]] NodePose at(double time) const;
    [[nodiscard]] ScaleInheritance inheritance() const { return m_inheritance; }
    [[nodiscard]] std::vector<const FbxCurve*> curves() const;

private:
    [[nodiscard]] Quat rotationAt(double time) const;

    std::vector<FbxAnimatedValue> m_values; ///< One for each of `properties`.
    bool m_hasRotationSpace;                ///< Whether the rotation order and the pre- and post-rotation apply.
    double m_rotationOrder;
    ScaleInheritance m_inheritance;
    std::vector<Range> m_flips; ///< The frames in which the angles flip, in order.
};

/// The transform that places a node's mesh within the node, which its children do not inherit.
[[nodiscard]] Affine geometricTransformOf(const FbxObject& node);

} // namespace railwright
