#include "core/io/level/fbx/FbxMotion.h"

namespace railwright {

namespace {

/// The axes of the three angles, in the order in which they are applied. `order` is FBX's number for that order.
std::array<std::size_t, 3> eulerAxesOf(double order) {
    constexpr std::array<std::array<std::size_t, 3>, 6> orders{
        {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}};
    return orders.at(order >= 0 && order < 6 ? static_cast<std::size_t>(order) : 0);
}

Quat eulerRotation(Vec3 angles, double order = 0) {
    Quat rotation;
    for (const std::size_t axis : eulerAxesOf(order))
        rotation = turn(worldAxes.at(axis), angles.*coordinates.at(axis)) * rotation;
    return rotation;
}

/// The inverse of `eulerRotation`, with the middle angle from -90 to 90 degrees.
Vec3 eulerAnglesOf(Quat rotation, double order) {
    const auto [first, middle, last] = eulerAxesOf(order);
    // Each angle is measured from an axis that the earlier turns leave alone, and is then undone.
    Vec3 angles;
    const auto undo = [&](std::size_t axis, std::size_t witness) {
        const Vec3 about = worldAxes.at(axis);
        const Vec3 from = worldAxes.at(witness);
        const Vec3 to = rotation * from;
        const double angle = degrees(std::atan2(dot(cross(from, to), about), dot(from, to)));
        angles.*coordinates.at(axis) = angle;
        rotation = turn(about, -angle) * rotation;
    };
    undo(last, first);
    undo(middle, first);
    undo(first, middle);
    return angles;
}

/// Raises each coordinate's size to a power from 0 to 1, and keeps its sign unless the power is 0.
Vec3 signedPower(Vec3 v, double power) {
    for (const auto axis : coordinates)
        v.*axis = power > 0 ? std::copysign(std::pow(std::abs(v.*axis), power), v.*axis) : 1;
    return v;
}

/// An exporter that bakes a key on each frame may write two neighbouring rotations with very different angles, such as
/// 179 and -179 degrees. Returns those frames.
std::vector<Range> flipsOf(const std::vector<const FbxCurve*>& curves) {
    constexpr double longestFrame = 0.051;
    constexpr double leastDegrees = 120;
    std::vector<Range> flips;
    for (const FbxCurve* curve : curves) {
        for (std::size_t index = 1; index < curve->keys.size(); ++index) {
            const FbxCurve::Key& from = curve->keys[index - 1];
            const FbxCurve::Key& to = curve->keys[index];
            if (!from.steps() && to.time - from.time < longestFrame && std::abs(to.value - from.value) > leastDegrees)
                flips.push_back({from.time, to.time});
        }
    }
    std::ranges::sort(flips, {}, &Range::most);
    return flips;
}

ScaleInheritance inheritanceOf(const FbxObject& node) {
    const double type = node.number("InheritType", 1);
    if (type == 0)
        return ScaleInheritance::AlongOwnAxes;
    return type == 2 ? ScaleInheritance::Compensated : ScaleInheritance::Whole;
}

/// The index of each of `FbxNodeMotion::properties`.
enum NodeProperty : std::uint8_t {
    LocalTranslation,
    LocalRotation,
    LocalScaling,
    PreRotation,
    PostRotation,
    RotationOffset,
    RotationPivot,
    ScalingOffset,
    ScalingPivot,
};

} // namespace

FbxAnimatedValue::FbxAnimatedValue(const FbxObject& object, std::string_view property, const FbxTake* take,
                                   Vec3 otherwise)
    : m_rest(object.vector(property, otherwise)) {
    if (take == nullptr || !take->objects.contains(&object))
        return;
    const FbxTake::Properties& animated = take->objects.at(&object);
    if (const auto found = animated.find(property); found != animated.end())
        m_layers = found->second;
    if (property == "Lcl Rotation")
        m_meaning = Meaning::Rotation;
    else if (property == "Lcl Scaling")
        m_meaning = Meaning::Scale;
    m_rotationOrder = object.number("RotationOrder");
}

Vec3 FbxAnimatedValue::combine(Vec3 under, const FbxLayerValue& over, double time) const {
    const FbxLayer& layer = *over.layer;
    const Vec3 own = over.channels.at(time);
    if (layer.blend == FbxLayer::Blend::Replace)
        return own;
    const bool adds = layer.blend == FbxLayer::Blend::Add;
    const double weight = std::clamp(layer.percent.at(time).x / 100, 0.0, 1.0);
    if (m_meaning == Meaning::Rotation && layer.composesRotations) {
        const Quat from = eulerRotation(under, m_rotationOrder);
        const Quat to = eulerRotation(own, m_rotationOrder);
        return eulerAnglesOf(slerp(from, adds ? from * to : to, weight), m_rotationOrder);
    }
    if (m_meaning == Meaning::Scale && layer.multipliesScales)
        return scaledBy(signedPower(under, adds ? 1 : 1 - weight), signedPower(own, weight));
    return lerp(under, adds ? under + own : own, weight);
}

Vec3 FbxAnimatedValue::at(double time) const {
    Vec3 value = m_rest;
    for (const FbxLayerValue& layer : m_layers)
        value = combine(value, layer, time);
    return value;
}

std::vector<const FbxCurve*> FbxAnimatedValue::curves() const {
    std::vector<const FbxCurve*> all;
    for (const auto& [layer, channels] : m_layers)
        for (const FbxChannels* each : {&channels, &layer->percent})
            for (const Shared<FbxCurve>& curve : each->curves)
                if (curve)
                    all.push_back(curve.get());
    return all;
}

FbxNodeMotion::FbxNodeMotion(const FbxObject& node, const FbxTake* take)
    : m_hasRotationSpace(node.number("RotationActive", 1) != 0 && node.number("RotationSpaceForLimitOnly") == 0),
      m_rotationOrder(m_hasRotationSpace ? node.number("RotationOrder") : 0), m_inheritance(inheritanceOf(node)) {
    for (const std::string_view property : properties)
        m_values.emplace_back(node, property, take, property == properties[LocalScaling] ? Vec3{1, 1, 1} : Vec3());
    m_flips = flipsOf(m_values[LocalRotation].curves());
}

Quat FbxNodeMotion::rotationAt(double time) const {
    const auto fromAngles = [&](double at) { return eulerRotation(m_values[LocalRotation].at(at), m_rotationOrder); };
    // Following the angles through a flip would spin the node between two frames, so it turns the short way.
    const auto flip = std::ranges::upper_bound(m_flips, time, {}, &Range::most);
    const Quat own =
        flip != m_flips.end() && flip->least < time
            ? slerp(fromAngles(flip->least), fromAngles(flip->most), (time - flip->least) / (flip->most - flip->least))
            : fromAngles(time);
    if (!m_hasRotationSpace)
        return own;
    return eulerRotation(m_values[PreRotation].at(time)) * own *
           inverse(eulerRotation(m_values[PostRotation].at(time)));
}

NodePose FbxNodeMotion::at(double time) const {
    const auto value = [&](NodeProperty property) { return m_values[property].at(time); };
    const Quat rotation = rotationAt(time);
    const Vec3 scale = value(LocalScaling);
    // The node's origin is scaled about one pivot, and then turned about the other.
    const Vec3 scaled = value(ScalingOffset) + value(ScalingPivot) - scaledBy(value(ScalingPivot), scale);
    const Vec3 turned = value(RotationOffset) + value(RotationPivot) + rotation * (scaled - value(RotationPivot));
    return {value(LocalTranslation) + turned, rotation, scale};
}

std::vector<const FbxCurve*> FbxNodeMotion::curves() const {
    std::vector<const FbxCurve*> all;
    for (const FbxAnimatedValue& value : m_values)
        std::ranges::copy(value.curves(), std::back_inserter(all));
    return all;
}

Affine geometricTransformOf(const FbxObject& node) {
    return NodePose{node.vector("GeometricTranslation"), eulerRotation(node.vector("GeometricRotation")),
                    node.vector("GeometricScaling", {1, 1, 1})}
        .transform();
}

} // namespace railwright
