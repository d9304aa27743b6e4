#include "core/io/level/gltf/GltfGeometry.h"

#include "core/io/level/gltf/GltfAccessors.h"

#include <draco/compression/decode.h>
#include <numeric>

namespace railwright {

namespace {

int accessorOf(const std::map<std::string, int>& attributes, const std::string& name) {
    const auto found = attributes.find(name);
    return found == attributes.end() ? -1 : found->second;
}

/// Reads a primitive's vertices and indices, from its Draco data if it has any and otherwise from its accessors.
class PrimitiveReader {
public:
    PrimitiveReader(GltfFile& file, const tinygltf::Primitive& source) : m_file(file), m_source(source) {
        const int view = indexIn(extensionValue(source.extensions, {dracoExtension, "bufferView"}));
        if (view < 0)
            return;
        const std::string_view bytes = file.view(view);
        draco::DecoderBuffer buffer;
        buffer.Init(bytes.data(),
                    bytes.size()); // NOLINT(bugprone-suspicious-stringview-data-usage): the size is given.
        auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        if (!decoded.ok())
            throw Error("it is damaged: its Draco data cannot be decoded: " + decoded.status().error_msg_string());
        m_draco = std::move(decoded).value();
    }

    /// `width` numbers for each vertex, or an empty list if the primitive lacks the attribute.
    [[nodiscard]] std::vector<float> attribute(const std::string& name, std::size_t width) const {
        const int accessor = accessorOf(m_source.attributes, name);
        const int id = indexIn(extensionValue(m_source.extensions, {dracoExtension, "attributes", name.c_str()}));
        const draco::PointAttribute* packed =
            m_draco && id >= 0 ? m_draco->GetAttributeByUniqueId(static_cast<std::uint32_t>(id)) : nullptr;
        if (packed == nullptr || accessor < 0)
            return readFloats(m_file, accessor, width);
        const tinygltf::Accessor& format = itemAt(m_file.document().accessors, accessor, "accessor");
        const auto scale =
            static_cast<float>(format.normalized && !packed->normalized() ? 1 / fullScaleOf(format.componentType) : 1);
        const auto given = static_cast<std::int8_t>(std::min<std::size_t>(packed->num_components(), width));
        std::vector<float> values(m_draco->num_points() * width, 1 / scale);
        for (draco::PointIndex point(0); point < m_draco->num_points(); ++point)
            packed->ConvertValue(packed->mapped_index(point), given, &values[point.value() * width]);
        for (float& value : values)
            value *= scale;
        return values;
    }

    /// Three indices for each triangle, with strips and fans spelled out.
    [[nodiscard]] std::vector<std::uint32_t> triangles(std::size_t vertices) const {
        std::vector<std::uint32_t> corners;
        if (m_draco) {
            for (draco::FaceIndex face(0); face < m_draco->num_faces(); ++face)
                for (const draco::PointIndex& point : m_draco->face(face))
                    corners.push_back(point.value());
            return corners;
        }
        std::vector<std::uint32_t> given =
            m_source.indices >= 0 ? readIndices(m_file, m_source.indices) : std::vector<std::uint32_t>(vertices);
        if (m_source.indices < 0)
            std::iota(given.begin(), given.end(), 0);
        if (m_source.mode == TINYGLTF_MODE_TRIANGLES)
            return given;
        const bool fan = m_source.mode == TINYGLTF_MODE_TRIANGLE_FAN;
        for (std::size_t last = 2; last < given.size(); ++last) {
            const std::size_t swap = fan ? 0 : last % 2; // Every other triangle of a strip is wound the other way.
            corners.insert(corners.end(), {given[fan ? 0 : last - 2], given[last - 1 + swap], given[last - swap]});
        }
        return corners;
    }

private:
    static constexpr const char* dracoExtension = "KHR_draco_mesh_compression";

    GltfFile& m_file;
    const tinygltf::Primitive& m_source;
    std::unique_ptr<draco::Mesh> m_draco;
};

void applyMorphs(Primitive& primitive, GltfFile& file, const tinygltf::Primitive& source,
                 const std::vector<double>& weights) {
    for (std::size_t target = 0; target < std::min(weights.size(), source.targets.size()); ++target) {
        if (weights[target] == 0)
            continue;
        for (const auto& [name, values] :
             {std::pair("POSITION", &primitive.positions), {"NORMAL", &primitive.normals}}) {
            const std::vector<float> offsets = readFloats(file, accessorOf(source.targets[target], name), 3);
            for (std::size_t index = 0; index < std::min(offsets.size(), values->size()); ++index)
                (*values)[index] += static_cast<float>(weights[target]) * offsets[index];
        }
    }
}

void readInfluences(Primitive& primitive, const PrimitiveReader& reader) {
    primitive.influences.resize(primitive.vertexCount());
    for (const std::string set : {"0", "1"}) { // Each set of attributes gives four of a vertex's joints.
        const std::vector<float> joints = reader.attribute("JOINTS_" + set, 4);
        const std::vector<float> weights = reader.attribute("WEIGHTS_" + set, 4);
        for (std::size_t at = 0; at < std::min({4 * primitive.vertexCount(), joints.size(), weights.size()}); ++at)
            if (weights[at] > 0 && joints[at] >= 0 && joints[at] < 1e6F)
                primitive.influences[at / 4].emplace_back(static_cast<std::uint32_t>(joints[at]), weights[at]);
    }
}

} // namespace

double triangleCountOf(const tinygltf::Model& document, const tinygltf::Primitive& source) {
    const int positions = accessorOf(source.attributes, "POSITION");
    if (positions < 0 || source.mode < TINYGLTF_MODE_TRIANGLES || source.mode > TINYGLTF_MODE_TRIANGLE_FAN)
        return 0;
    const auto corners = static_cast<double>(
        itemAt(document.accessors, source.indices >= 0 ? source.indices : positions, "accessor").count);
    return source.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : corners;
}

Primitive readPrimitive(GltfFile& file, const tinygltf::Primitive& source, const std::vector<double>& weights,
                        bool skinned) {
    const PrimitiveReader reader(file, source);
    Primitive primitive{reader.attribute("POSITION", 3)};
    const auto optional = [&](const char* name, std::size_t width) {
        std::vector<float> values = reader.attribute(name, width);
        return values.size() >= width * primitive.vertexCount() ? values : std::vector<float>();
    };
    primitive.normals = optional("NORMAL", 3);
    primitive.colours = optional("COLOR_0", 4);
    primitive.uvs = optional("TEXCOORD_0", 2);
    primitive.secondUvs = optional("TEXCOORD_1", 2);
    primitive.indices = reader.triangles(primitive.vertexCount());
    applyMorphs(primitive, file, source, weights);
    if (skinned)
        readInfluences(primitive, reader);
    return primitive;
}

} // namespace railwright
