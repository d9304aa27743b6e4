#include "tests/support/FbxBuilder.h"

#include "core/base/Words.h"
#include "core/io/level/LevelFile.h"

#include <bit>
#include <fmt/format.h>

namespace railwright::test {

namespace {

/// The type that an exporter would give a property, such as "Lcl Scaling=1,1,1".
const char* fbxTypeOf(const QString& property) {
    if (property.contains(','))
        return "Vector3D";
    if (property.startsWith("Local"))
        return "KTime";
    return property.contains("Order=") || property.contains("Type=") || property.contains("Mode=") ? "enum" : "double";
}

} // namespace

std::string fbxArray(const std::string& name, const std::string& numbers) {
    return fmt::format("{}: *{} {{\na: {}\n}}\n", name, std::ranges::count(numbers, ',') + 1, numbers);
}

std::string FbxBuilder::properties(const std::string& list) {
    std::string records;
    for (const QString& item : asText(list).split("; ", Qt::SkipEmptyParts))
        records += fmt::format("P: '{}', '{}', '', 'A',{}\n", item.section('=', 0, 0).toStdString(), fbxTypeOf(item),
                               item.section('=', 1).toStdString());
    return "Properties70: {\n" + records + "}\n";
}

int FbxBuilder::object(const std::string& kind, const std::string& name, const std::string& type,
                       const std::string& records, int destination, const std::string& property) {
    const std::string prefix = kind == "AnimationStack" ? "AnimStack" : kind;
    m_objects += fmt::format("{}: {}, '{}::{}', '{}' {{\n{}}}\n", kind, ++m_lastId, prefix, name, type, records);
    if (destination != 0 || kind == "Model")
        connect(m_lastId, destination, property);
    return m_lastId;
}

void FbxBuilder::connect(int source, int destination, const std::string& property) {
    m_connections += property.empty() ? fmt::format("C: 'OO',{},{}\n", source, destination)
                                      : fmt::format("C: 'OP',{},{}, '{}'\n", source, destination, property);
}

int FbxBuilder::node(const std::string& name, const std::string& list, int parent) {
    return object("Model", name, "Null", "Version: 232\n" + properties(list), parent);
}

int FbxBuilder::mesh(int node, const std::string& records, const std::string& points, const std::string& polygons) {
    return object("Geometry", {}, "Mesh",
                  fbxArray("Vertices", points) + fbxArray("PolygonVertexIndex", polygons) + records, node);
}

int FbxBuilder::camera(const std::string& name, const std::string& lens, int parent) {
    const int added = node(name, "PostRotation=0,-90,0", parent);
    object("NodeAttribute", {}, "Camera", properties(lens), added);
    return added;
}

void FbxBuilder::take(const std::string& name, double start, double end) {
    m_take = object(
        "AnimationStack", name, {},
        properties(fmt::format("LocalStart={:.0f}; LocalStop={:.0f}", start * ticksPerSecond, end * ticksPerSecond)));
    layer();
}

int FbxBuilder::layer(const std::string& list) {
    return m_layer = object("AnimationLayer", "Layer", {}, properties(list), m_take);
}

void FbxBuilder::animate(int target, const std::string& property, char axis, const FbxTestCurve& curve) {
    std::vector<std::string> times;
    std::vector<std::string> values;
    for (const auto& [time, value] : curve.keys) {
        times.push_back(fmt::format("{:.0f}", time * ticksPerSecond));
        values.push_back(fmt::format("{}", value));
    }
    std::string data;
    for (const float number : curve.data)
        data += fmt::format("{},", std::bit_cast<std::int32_t>(number));
    const int curveNode = object("AnimationCurveNode", {}, {}, properties({}), m_layer);
    connect(curveNode, target, property);
    object("AnimationCurve", {}, {},
           fbxArray("KeyTime", joined(times, ",")) + fbxArray("KeyValueFloat", joined(values, ",")) +
               fbxArray("KeyAttrFlags", std::to_string(curve.flags)) + fbxArray("KeyAttrDataFloat", data + '0') +
               fbxArray("KeyAttrRefCount", std::to_string(times.size())) + curve.more,
           curveNode, std::string("d|") + axis);
}

std::string FbxBuilder::text() const {
    std::string all =
        fmt::format("; FBX 7.5.0 project file\nFBXHeaderExtension: {{\nFBXHeaderVersion: 1004\nFBXVersion: 7500\n{}}}\n"
                    "GlobalSettings: {{\n{}}}\nDefinitions: {{\n{}}}\nObjects: {{\n{}}}\nConnections: {{\n{}}}\n",
                    header, properties("UnitScaleFactor=100"), definitions, m_objects, m_connections);
    std::ranges::replace(all, '\'', '"');
    return all;
}

std::string FbxBuilder::write() const {
    test::write(pathOf("model.fbx"), text());
    return pathOf("model.fbx").toStdString();
}

Shared<Asset> FbxBuilder::read() const {
    return readLevel(write());
}

Vec3 pointOnNode(const Asset& asset, const std::string& node, double time, Vec3 point) {
    const Skeleton& skeleton = asset.skeleton;
    const NodeSolver solver(skeleton, std::array{must(skeleton.nodeNamed(node))});
    return solver.solve(skeleton, {{{&skeleton.clips.at(0), time}}}).front().point(point);
}

} // namespace railwright::test
