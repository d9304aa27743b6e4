#include "core/io/level/gltf/GltfAccessors.h"

#include "core/io/level/MeshBuilder.h"

#include <QtEndian>

namespace railwright {

namespace {

double componentAt(const char* bytes, int type) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return qFromLittleEndian<qint8>(bytes);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return qFromLittleEndian<quint8>(bytes);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return qFromLittleEndian<qint16>(bytes);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return qFromLittleEndian<quint16>(bytes);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return qFromLittleEndian<float>(bytes);
    default:
        return qFromLittleEndian<quint32>(bytes);
    }
}

/// A run of elements in a buffer view, which has been checked to lie inside the view.
class Elements {
public:
    Elements(GltfFile& file, int view, std::size_t offset, std::size_t count, int type, std::size_t components)
        : m_bytes(file.view(view)), m_type(type),
          m_componentSize(static_cast<std::size_t>(
              std::max(tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(type)), 0))),
          m_stride(std::max(itemAt(file.document().bufferViews, view, "buffer view").byteStride,
                            m_componentSize * components)) {
        if (m_componentSize == 0 || offset > m_bytes.size() ||
            (count > 0 && (count - 1) * m_stride + m_componentSize * components > m_bytes.size() - offset))
            throw Error("it is damaged: an accessor does not fit in its buffer view");
        m_bytes.remove_prefix(offset);
    }

    [[nodiscard]] double at(std::size_t element, std::size_t component) const {
        return componentAt(&m_bytes[element * m_stride + component * m_componentSize], m_type);
    }

private:
    std::string_view m_bytes;
    int m_type;
    std::size_t m_componentSize;
    std::size_t m_stride;
};

template <class Number>
std::vector<Number> readAccessor(GltfFile& file, int index, std::size_t width) {
    if (index < 0)
        return {};
    const tinygltf::Accessor& accessor = itemAt(file.document().accessors, index, "accessor");
    requireFewEnough(static_cast<double>(accessor.count) * static_cast<double>(std::max<std::size_t>(width, 3)) / 18);
    const auto components = static_cast<std::size_t>(
        std::max(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type)), 1));
    const double scale = accessor.normalized ? 1 / fullScaleOf(accessor.componentType) : 1;
    const double least = std::is_integral_v<Number> ? 0 : (accessor.normalized ? -1 : -infinity);
    std::vector<Number> values(accessor.count * width);
    const auto copy = [&](const Elements& source, std::size_t from, std::size_t to) {
        for (std::size_t component = 0; component < width; ++component)
            values[to * width + component] =
                component < components ? static_cast<Number>(std::max(source.at(from, component) * scale, least)) : 1;
    };
    if (accessor.bufferView >= 0) {
        const Elements dense(file, accessor.bufferView, accessor.byteOffset, accessor.count, accessor.componentType,
                             components);
        for (std::size_t element = 0; element < accessor.count; ++element)
            copy(dense, element, element);
    }
    if (const auto& sparse = accessor.sparse; sparse.isSparse && sparse.count > 0) {
        const auto count = static_cast<std::size_t>(sparse.count);
        const Elements places(file, sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                              count, sparse.indices.componentType, 1);
        const Elements changes(file, sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset),
                               count, accessor.componentType, components);
        for (std::size_t change = 0; change < count; ++change)
            if (const double place = places.at(change, 0); place >= 0 && place < static_cast<double>(accessor.count))
                copy(changes, change, static_cast<std::size_t>(place));
    }
    return values;
}

} // namespace

std::vector<float> readFloats(GltfFile& file, int accessor, std::size_t width) {
    return readAccessor<float>(file, accessor, width);
}

std::vector<std::uint32_t> readIndices(GltfFile& file, int accessor) {
    if (itemAt(file.document().accessors, accessor, "accessor").componentType == TINYGLTF_COMPONENT_TYPE_FLOAT)
        throw Error("it is damaged: a mesh's indices are not whole numbers");
    return readAccessor<std::uint32_t>(file, accessor, 1);
}

double fullScaleOf(int componentType) {
    switch (componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return 127;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return 255;
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return 32767;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return 65535;
    default:
        return 1;
    }
}

} // namespace railwright
