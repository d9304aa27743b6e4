#include "core/io/export/GltfExport.h"

#include "core/base/Error.h"
#include "core/io/Json.h"

#include <QByteArray>
#include <QDataStream>
#include <QIODevice>

#include <fmt/format.h>

namespace railwright {

namespace {

/// Converts a key's time to a float, rounding down. Rounding to nearest would make about half of all cuts a frame late.
float keyTime(double seconds) {
    const auto nearest = static_cast<float>(seconds);
    return nearest > seconds ? std::nextafter(nearest, 0.0F) : nearest;
}

/// Returns a take's frames as animation keys. The frame before each cut or jump is repeated just before the cut or
/// jump, so that nothing is interpolated across it.
std::vector<runtime::Frame> keysOf(const runtime::Take& take) {
    constexpr double instant = 5e-5; // In seconds. Importers merge keys that are much closer together than this.
    std::vector<runtime::Frame> keys;
    for (const runtime::Frame& frame : take.frames) {
        if ((frame.cut || frame.jump) && !keys.empty()) {
            runtime::Frame held = keys.back();
            held.time = std::min<double>(frame.time - instant, std::nextafter(keyTime(frame.time), 0.0F));
            if (keyTime(held.time) > keyTime(keys.back().time))
                keys.push_back(held);
        }
        keys.push_back(frame);
    }
    return keys;
}

QDataStream& littleEndian(QDataStream& stream) {
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    return stream;
}

class Builder {
public:
    /// Adds a take as an animated camera, and returns whether the take zooms. Importers rewrite a camera's own node, so
    /// a parent node is animated and the camera is a fixed child of that node.
    bool addTake(const std::string& name, const runtime::Take& take, double aspect) {
        const std::vector<runtime::Frame> keys = keysOf(take);
        const runtime::Frame& first = keys.front();
        const std::size_t camera = m_json["cameras"].size();
        const std::size_t node = 2 * camera;
        const auto position = [](const runtime::Frame& key) {
            return std::vector{key.position.x, key.position.y, key.position.z};
        };
        const auto rotation = [](const runtime::Frame& key) {
            return std::vector{key.rotation.x, key.rotation.y, key.rotation.z, key.rotation.w};
        };
        m_json["cameras"].push_back({{"name", name},
                                     {"type", "perspective"},
                                     {"perspective",
                                      {{"aspectRatio", aspect},
                                       {"yfov", radians(first.fov.vertical)},
                                       {"znear", first.nearPlane},
                                       {"zfar", first.farPlane}}}});
        m_json["nodes"].push_back({{"name", name},
                                   {"translation", position(first)},
                                   {"rotation", rotation(first)},
                                   {"children", Json::array({node + 1})}});
        m_json["nodes"].push_back({{"name", name + " Camera"}, {"camera", camera}});
        m_json["scenes"][0]["nodes"].push_back(node);

        const std::size_t times =
            addAccessor(keys, [](const runtime::Frame& key) { return std::vector<double>{keyTime(key.time)}; });
        m_json["accessors"][times]["min"] = Json::array({0});
        m_json["accessors"][times]["max"] = Json::array({keyTime(keys.back().time)});
        Json animation{{"name", name}};
        const auto addChannel = [&](const Json& target, const auto& values) {
            animation["channels"].push_back({{"sampler", animation["samplers"].size()}, {"target", target}});
            animation["samplers"].push_back(
                {{"input", times}, {"output", addAccessor(keys, values)}, {"interpolation", "LINEAR"}});
        };
        animation["samplers"] = animation["channels"] = Json::array();
        addChannel({{"node", node}, {"path", "translation"}}, position);
        addChannel({{"node", node}, {"path", "rotation"}}, rotation);
        const bool zooms = std::ranges::any_of(
            keys, [&](const runtime::Frame& key) { return std::abs(key.fov.vertical - first.fov.vertical) > 1e-6; });
        if (zooms) {
            m_json["extensionsUsed"] = Json::array({"KHR_animation_pointer"});
            addChannel(
                {{"path", "pointer"},
                 {"extensions",
                  {{"KHR_animation_pointer", {{"pointer", fmt::format("/cameras/{}/perspective/yfov", camera)}}}}}},
                [](const runtime::Frame& key) { return std::vector{radians(key.fov.vertical)}; });
        }
        m_json["animations"].push_back(std::move(animation));
        return zooms;
    }

    std::string finish(bool binary) {
        m_json["buffers"][0]["byteLength"] = m_buffer.size();
        if (!binary) {
            m_json["buffers"][0]["uri"] = "data:application/octet-stream;base64," + m_buffer.toBase64().toStdString();
            return printJson(m_json);
        }
        QByteArray text = QByteArray::fromStdString(printJson(m_json));
        text.append(-text.size() & 3, ' ');
        QByteArray file;
        QDataStream stream(&file, QIODevice::WriteOnly);
        littleEndian(stream).writeRawData("glTF", 4);
        stream << quint32{2} << static_cast<quint32>(28 + text.size() + m_buffer.size());
        for (const auto& [kind, chunk] : {std::pair<const char*, QByteArray>("JSON", text), {"BIN", m_buffer}}) {
            (stream << static_cast<quint32>(chunk.size())).writeRawData(kind, 4);
            stream.writeRawData(chunk.constData(), static_cast<int>(chunk.size()));
        }
        return file.toStdString();
    }

private:
    template <class Values>
    std::size_t addAccessor(const std::vector<runtime::Frame>& keys, const Values& values) {
        constexpr int floatType = 5126;
        const qsizetype offset = m_buffer.size();
        QDataStream stream(&m_buffer, QIODevice::Append);
        for (const runtime::Frame& key : keys)
            for (const double value : values(key))
                littleEndian(stream) << value;
        const std::size_t width = values(keys.front()).size();
        const std::size_t index = m_json["accessors"].size();
        m_json["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", m_buffer.size() - offset}});
        m_json["accessors"].push_back({{"bufferView", index},
                                       {"componentType", floatType},
                                       {"count", keys.size()},
                                       {"type", width == 1 ? "SCALAR" : fmt::format("VEC{}", width)}});
        return index;
    }

    Json m_json{{"asset", {{"version", "2.0"}, {"generator", "railwright-export"}}}, {"scene", 0}};
    QByteArray m_buffer;
};

} // namespace

GltfExport gltfOf(const Program& program, bool binary, const Progress& progress) {
    const ExportContents contents = contentsOf(program);
    if (contents.bakedTakes.empty())
        throw Error("glTF holds only baked takes, and this export has none");
    Builder builder;
    GltfExport file;
    std::size_t done = 0;
    for (const Ref take : contents.takes) {
        const std::string name = displayName(program.project, take);
        if (builder.addTake(name, program.takeOf(take.id)->bakeAll(progress.step(done++, contents.takes.size())),
                            program.project.settings->aspect.ratio()))
            file.warnings.push_back(
                fmt::format("\"{}\" zooms. That needs KHR_animation_pointer, which three.js, Godot 3 and Blender "
                            "before 4.2 ignore; the JSON export carries it everywhere",
                            name));
    }
    file.bytes = builder.finish(binary);
    return file;
}

} // namespace railwright
