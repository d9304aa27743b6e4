#include "tests/conformance/EngineAnswers.h"

#include "core/base/Error.h"

namespace railwright::test {

namespace {

struct Conversion {
    double unit;
    Vec3 (*direction)(Vec3);
    Quat (*rotation)(Quat);
};

Conversion conversionFor(std::string_view engine) {
    static const double h = std::sqrt(0.5);
    if (engine == "gltf" || engine == "godot" || engine == "threejs")
        return {1, [](Vec3 v) { return v; }, [](Quat q) { return q; }};
    if (engine == "unity" || engine == "babylon")
        return {1, [](Vec3 v) { return Vec3{-v.x, v.y, v.z}; }, [](Quat q) { return Quat{q.z, q.w, q.x, q.y}; }};
    if (engine == "unreal")
        return {100, [](Vec3 v) { return Vec3{v.x, v.z, v.y}; },
                [](Quat q) { return Quat{h * (q.z - q.x), -h * (q.x + q.z), -h * (q.y + q.w), h * (q.w - q.y)}; }};
    if (engine == "blender")
        return {1, [](Vec3 v) { return Vec3{v.x, -v.z, v.y}; },
                [](Quat q) { return Quat{h * (q.x + q.w), h * (q.y - q.z), h * (q.y + q.z), h * (q.w - q.x)}; }};
    throw Error("has no formula in EngineAnswers.cpp", std::string(engine));
}

/// Converts a JSON value in place. `key` is the value's name in its object, which tells a direction or a length from
/// other values.
void convert(Json& value, std::string_view key, const Conversion& to) {
    if (key == "rotation") {
        value = xyzw(to.rotation({value["x"], value["y"], value["z"], value["w"]}));
    } else if (value.contains("x")) {
        const bool isDirection = key == "direction" || key == "subjectForward" || key == "up";
        value = xyz(to.direction({value["x"], value["y"], value["z"]}) * (isDirection ? 1 : to.unit));
    } else if (key == "distance" || key == "focusDistance" || key == "radius" || key == "fadeDistance") {
        value = value.get<double>() * to.unit;
    } else if (value.is_structured()) {
        for (const auto& item : value.items())
            convert(item.value(), item.key(), to);
    }
}

} // namespace

Json answersForEngine(const Json& answers, std::string_view engine) {
    Json converted = answers;
    convert(converted, {}, conversionFor(engine));
    return converted;
}

} // namespace railwright::test
