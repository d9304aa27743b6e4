#include "core/io/export/LinkMessages.h"

#include "core/base/Error.h"
#include "core/io/Json.h"

#include <fmt/format.h>

namespace railwright {
namespace {

/// Reads a message's values by their JSON pointers.
class PoseReader {
public:
    explicit PoseReader(std::string_view text) : m_json(parseJson(text, {16, 64, "it has too many values"})) {}

    [[nodiscard]] double number(const std::string& pointer, double least = -1e9, double most = 1e9) const {
        const ParsedJson value = at(pointer);
        if (!value.is_number() || value.get<double>() < least || value.get<double>() > most)
            throw Error(fmt::format("must be a number from {} to {}", least, most), pointer);
        return value.get<double>();
    }

    [[nodiscard]] std::string text(const std::string& pointer) const {
        const ParsedJson value = at(pointer);
        if (!value.is_string())
            throw Error("must be text", pointer);
        return value.get<std::string>();
    }

    [[nodiscard]] bool isTrue(const std::string& pointer) const { return at(pointer) == true; }

    [[nodiscard]] Vec3 vector(const std::string& pointer, double most) const {
        return {number(pointer + "/x", -most, most), number(pointer + "/y", -most, most),
                number(pointer + "/z", -most, most)};
    }

private:
    [[nodiscard]] ParsedJson at(const std::string& pointer) const {
        const ParsedJson::json_pointer path(pointer);
        return m_json.contains(path) ? m_json[path] : ParsedJson();
    }

    ParsedJson m_json;
};

} // namespace

std::string exportMessage(const Program& program, const ExportContents& contents, const EnginePreset& engine,
                          const Progress& progress) {
    return fmt::format(R"({{"type": "export", "export": {}}})", printWithoutTakes(program, contents, engine, progress));
}

std::string takeMessage(const Program& program, Ref take, const EnginePreset& engine, const Progress& progress) {
    return fmt::format(R"({{"type": "take", "fps": {}, "take": {}}})", program.project.settings->fps,
                       printTake(program, take, engine, progress));
}

std::string showMessage(const std::string& name, const runtime::Frame& frame, const EnginePreset& engine,
                        const std::optional<ShownPlayer>& player) {
    const auto vectorJson = [](Vec3 v) { return Json{{"x", v.x}, {"y", v.y}, {"z", v.z}}; };
    const std::string more =
        player ? R"(, "player": )" +
                     printOnOneLine({{"subject", player->subject},
                                     {"position", vectorJson(engine.space.positionOut(player->mark.position))},
                                     {"forward", vectorJson(engine.space.directionOut(heading(player->mark.yaw)))}})
               : "";
    return fmt::format(R"({{"type": "show", "name": {}, "frame": {}{}}})", printOnOneLine(name),
                       printFrame(frame, engine), more);
}

std::string keptMessage(const std::string& file) {
    return printOnOneLine({{"type", "kept"}, {"file", file}});
}

bool isNextMessage(std::string_view text) {
    return PoseReader(text).text("/type") == "next";
}

GamePose readPose(std::string_view text, const EnginePreset& engine, bool ownCamera) {
    const PoseReader message(text);
    if (message.text("/type") != "pose")
        throw Error(R"(must be "pose")", "/type");
    const runtime::Space& space = engine.space;
    const double furthest = 1e6 * space.unit;
    const Vec3 axis = message.vector("/camera/rotation", 2);
    const double w = message.number("/camera/rotation/w", -2, 2);
    const double size = std::hypot(length(axis), w);
    if (std::abs(size - 1) > 0.1)
        throw Error("must be a unit quaternion", "/camera/rotation");

    runtime::Frame camera;
    camera.position = message.vector("/camera/position", furthest);
    camera.rotation = {axis.x / size, axis.y / size, axis.z / size, w / size};
    camera.fov.vertical = message.number("/camera/fovVertical", 0, 180);
    camera.fov.horizontal = message.number("/camera/fovHorizontal", 0, 180);
    if (ownCamera) {
        camera.nearPlane = message.number("/camera/near", 0, furthest / 100);
        camera.farPlane = message.number("/camera/far", camera.nearPlane, infinity);
        camera.cut = message.isTrue("/camera/cut");
    }
    return {.time = message.number("/time", 0),
            .subject = message.text("/subject"),
            .take = message.text("/take"),
            .position = space.positionIn(message.vector("/position", furthest)),
            .yaw = yawOf(unit(space.directionIn(message.vector("/forward", furthest)))),
            .look = {message.number("/look/yaw"), message.number("/look/pitch")},
            .camera = space.frameIn(camera),
            .ownCamera = ownCamera};
}

} // namespace railwright
