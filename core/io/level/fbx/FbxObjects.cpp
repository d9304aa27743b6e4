#include "core/io/level/fbx/FbxObjects.h"
#include "core/base/Error.h"

#include "core/io/level/MappedFile.h"

#include <bit>
#include <railwright/Curve.h>
#include <set>

namespace railwright {

namespace {

/// Names are "Model::Camera" in a text file, and "Camera", two control characters and "Model" in a binary one.
std::string bareName(const std::string& name) {
    if (const std::size_t end = name.find('\0'); end != std::string::npos)
        return name.substr(0, end);
    return name.substr(name.find("::") == std::string::npos ? 0 : name.find("::") + 2);
}

void readProperties(FbxObject& object, const FbxRecords& records, std::size_t record) {
    constexpr std::size_t firstNumber = 4; // A property's name, type, label and flags come first.
    for (const std::size_t list : records.childrenOf(record, "Properties70")) {
        for (const std::size_t entry : records.childrenOf(list, "P")) {
            const std::vector<FbxValue> values = records.valuesOf(entry);
            for (std::size_t index = firstNumber; index < std::min(values.size(), firstNumber + 3); ++index)
                object.properties[values[0].text].values.at(index - firstNumber) = values[index].number;
        }
    }
}

Shared<FbxCurve> readCurve(const FbxRecords& records, std::size_t record) {
    constexpr double ticksPerSecond = 46'186'158'000;
    const std::vector<FbxValue> times = records.arrayIn(record, "KeyTime");
    const std::vector<FbxValue> values = records.arrayIn(record, "KeyValueFloat");
    // Each set of flags and slopes serves a given number of keys in a row.
    const std::vector<FbxValue> flags = records.arrayIn(record, "KeyAttrFlags");
    const std::vector<FbxValue> slopes = records.arrayIn(record, "KeyAttrDataFloat");
    const std::vector<FbxValue> counts = records.arrayIn(record, "KeyAttrRefCount");
    // A text file writes each slope as the integer that has the same bits.
    const auto slopeAt = [&](std::size_t index) -> double {
        const FbxValue slope = index < slopes.size() ? slopes[index] : FbxValue();
        return slope.whole != 0 ? std::bit_cast<float>(static_cast<std::uint32_t>(slope.whole)) : slope.number;
    };
    FbxCurve curve;
    std::size_t set = 0;
    std::int64_t served = 0;
    for (std::size_t index = 0; index < std::min(times.size(), values.size()); ++index) {
        if (set < counts.size() && served++ >= counts[set].whole) {
            ++set;
            served = 1;
        }
        const std::int64_t bits = set < flags.size() ? flags[set].whole : 0;
        using enum FbxCurve::Interpolation;
        const auto interpolation = (bits & 2) != 0 ? Step : ((bits & 8) != 0 ? Cubic : Linear);
        curve.keys.push_back({times[index].number / ticksPerSecond, values[index].number, interpolation,
                              slopeAt(4 * set), slopeAt(4 * set + 1)});
    }
    std::ranges::stable_sort(curve.keys, {}, &FbxCurve::Key::time);
    return curve.keys.empty() ? nullptr : share(std::move(curve));
}

/// `order` is FBX's number for the order in which the three angles are applied.
Eigen::Matrix3d eulerRotation(const Eigen::Vector3d& angles, double order = 0) {
    constexpr std::array<std::array<int, 3>, 6> orders{
        {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}};
    Eigen::Matrix3d rotation = Eigen::Matrix3d::Identity();
    for (const int axis : orders.at(order >= 0 && order < 6 ? static_cast<std::size_t>(order) : 0))
        rotation = Eigen::AngleAxisd(radians(angles[axis]), Eigen::Vector3d::Unit(axis)) * rotation;
    return rotation;
}

Eigen::Affine3d localTransformOf(const FbxObject& node, double time) {
    const auto vector = [&](const char* key, double otherwise = 0) -> Eigen::Vector3d {
        const auto found = node.properties.find(key);
        return found == node.properties.end() ? Eigen::Vector3d::Constant(otherwise) : found->second.at(time);
    };
    Eigen::Affine3d local = Eigen::Affine3d::Identity();
    local.translate(vector("Lcl Translation") + vector("RotationOffset") + vector("RotationPivot"));
    local.rotate(Eigen::Matrix3d(eulerRotation(vector("PreRotation")) *
                                 eulerRotation(vector("Lcl Rotation"), node.number("RotationOrder", 0)) *
                                 eulerRotation(vector("PostRotation")).transpose()));
    local.translate(vector("ScalingOffset") + vector("ScalingPivot") - vector("RotationPivot"));
    return local.scale(vector("Lcl Scaling", 1)).translate(-vector("ScalingPivot"));
}

struct Connection {
    std::int64_t from = 0;
    std::int64_t to = 0;
    std::string property; ///< Empty for a connection to a whole object.
};

/// A curve is connected to one number of a curve node, and the curve node to a property of an object. Where a file has
/// several takes, each number gets its first curve.
void connectCurves(std::map<std::int64_t, FbxObject>& objects, const std::map<std::int64_t, Shared<FbxCurve>>& curves,
                   const std::vector<Connection>& connections) {
    std::map<std::int64_t, std::array<Shared<FbxCurve>, 3>> curveNodes;
    for (const auto& [from, to, property] : connections)
        if (const auto curve = curves.find(from); curve != curves.end())
            curveNodes[to].at(property == "d|Z" ? 2 : static_cast<std::size_t>(property == "d|Y")) = curve->second;
    for (const auto& [from, to, property] : connections) {
        if (!curveNodes.contains(from) || !objects.contains(to))
            continue;
        const double usual = property == "Lcl Scaling" ? 1 : 0;
        FbxProperty& animated =
            objects[to].properties.try_emplace(property, FbxProperty{{usual, usual, usual}}).first->second;
        for (std::size_t axis = 0; axis < 3; ++axis)
            if (!animated.curves.at(axis))
                animated.curves.at(axis) = curveNodes[from].at(axis);
    }
}

void refuseLoopsOfParents(const std::map<std::int64_t, FbxObject>& objects) {
    std::set<const FbxObject*> rooted;
    for (const auto& [id, object] : objects) {
        std::set<const FbxObject*> passed;
        for (const FbxObject* node = &object; node != nullptr && !rooted.contains(node); node = node->parent)
            if (!passed.insert(node).second)
                throw Error("this node is its own ancestor", node->name);
        rooted.merge(passed);
    }
}

} // namespace

double FbxCurve::valueAt(double time) const {
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
    if (next == keys.begin())
        return next->value;
    const Key& last = *(next - 1);
    if (next == keys.end() || last.interpolation == Interpolation::Step)
        return last.value;
    if (last.interpolation == Interpolation::Linear)
        return std::lerp(last.value, next->value, (time - last.time) / (next->time - last.time));
    return runtime::valueAt({{last.time, last.value, last.leaving}, {next->time, next->value, last.arriving}}, time);
}

Eigen::Vector3d FbxProperty::at(double time) const {
    const auto number = [&](std::size_t axis) {
        return curves.at(axis) ? curves.at(axis)->valueAt(time) : values.at(axis);
    };
    return {number(0), number(1), number(2)};
}

double FbxObject::number(const std::string& key, double otherwise, double time) const {
    const auto found = properties.find(key);
    return found == properties.end() ? otherwise : found->second.at(time).x();
}

Eigen::Affine3d FbxObject::worldAt(double time) const {
    Eigen::Affine3d world = Eigen::Affine3d::Identity();
    for (const FbxObject* node = this; node != nullptr; node = node->parent)
        world = localTransformOf(*node, time) * world;
    return world;
}

FbxObjects::FbxObjects(const std::string& path) {
    const MappedFile file(path);
    const FbxRecords records(file.text());
    std::ignore = records.depth();
    std::map<std::int64_t, Shared<FbxCurve>> curves;
    std::map<std::int64_t, bool> isNode;
    std::vector<Connection> connections;
    for (std::size_t index = 0; index < records.all().size(); ++index) {
        const std::string_view kind = records.all()[index].name;
        if (kind == "GlobalSettings")
            readProperties(settings, records, index);
        const bool wanted = kind == "Model" || kind == "NodeAttribute" || kind == "AnimationCurve" || kind == "C";
        const std::vector<FbxValue> values = wanted ? records.valuesOf(index) : std::vector<FbxValue>();
        if (values.size() < 3)
            continue;
        const std::int64_t id = values[0].whole;
        if (kind == "C") {
            if (values[0].text == (values.size() > 3 ? "OP" : "OO"))
                connections.push_back({values[1].whole, values[2].whole, values.back().text});
        } else if (kind == "AnimationCurve") {
            curves[id] = readCurve(records, index);
        } else if (isNode.emplace(id, kind == "Model").second) {
            readProperties(byId[id] = {bareName(values[1].text), values[2].text}, records, index);
            if (kind == "Model")
                nodes.push_back(&byId[id]);
        }
    }
    connectCurves(byId, curves, connections);
    for (const auto& [from, to, property] : connections) {
        if (!byId.contains(from) || !byId.contains(to) || !isNode[to])
            continue;
        if (property == "LookAtProperty")
            byId[to].lookAt = &byId[from];
        else if (property.empty() && isNode[from])
            byId[from].parent = &byId[to];
        else if (property.empty())
            byId[to].attribute = &byId[from];
    }
    refuseLoopsOfParents(byId);
}

} // namespace railwright
