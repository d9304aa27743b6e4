#include "widgets/viewport/GeometryCache.h"

namespace railwright {

using namespace Qt3DCore;
using namespace nodes;

namespace {

using Corners = std::array<std::uint32_t, 3>;

/// Wraps the items in a byte array without copying them.
template <class T>
QByteArray borrowedBytesOf(const std::vector<T>& items) {
    return QByteArray::fromRawData(reinterpret_cast<const char*>(items.data()),
                                   std::ssize(items) * qsizetype{sizeof(T)});
}

Qt3DCore::QBuffer* bufferOf(const QByteArray& bytes, QNode* parent) {
    auto* buffer = new Qt3DCore::QBuffer(parent);
    buffer->setData(bytes);
    return buffer;
}

QByteArray indicesOf(const PlacedModel& placed) {
    const std::vector<Corners>& all = placed.model->drawMesh().triangles;
    if (!placed.roles)
        return borrowedBytesOf(all);
    const auto isUnseen = [&](std::uint32_t vertex) {
        return !includes(Surfaces::Seen,
                         placed.roleOf(static_cast<std::size_t>(placed.model->mesh().vertices[vertex].object)));
    };
    std::vector<Corners> seen = all;
    std::ranges::replace_if(
        seen, [&](const Corners& triangle) { return std::ranges::any_of(triangle, isUnseen); }, Corners{});
    return bytesOf<Corners>(seen);
}

QByteArray posedVerticesOf(const PlacedModel& placed) {
    const Mesh& mesh = placed.model->mesh();
    QByteArray bytes(static_cast<qsizetype>(mesh.vertices.size() * sizeof(PosedVertex)), Qt::Uninitialized);
    poseVertices(mesh, placed.pose->joints(), {reinterpret_cast<PosedVertex*>(bytes.data()), mesh.vertices.size()});
    return bytes;
}

/// `posed` is the buffer for the positions and normals of a model that has a pose, and otherwise null.
QGeometry* geometryOf(const PlacedModel& placed, Qt3DCore::QBuffer* posed, QNode* parent) {
    const Mesh& mesh = placed.model->mesh();
    const auto count = static_cast<uint>(mesh.vertices.size());
    auto* geometry = new QGeometry(parent);
    Qt3DCore::QBuffer* vertices = bufferOf(borrowedBytesOf(mesh.vertices), geometry);
    addAttributes(geometry, vertices,
                  {{"vertexColor", QAttribute::UnsignedByte, 4, offsetof(Vertex, colour)},
                   {"vertexUv", QAttribute::Float, 2, offsetof(Vertex, uv)},

                   {"vertexObject", QAttribute::Float, 1, offsetof(Vertex, object)}},
                  sizeof(Vertex), count);
    if (posed != nullptr)
        addAttributes(geometry, posed,
                      {{"vertexPosition"}, {"vertexNormal", QAttribute::Float, 3, offsetof(PosedVertex, normal)}},
                      sizeof(PosedVertex), count);
    else
        addAttributes(geometry, vertices,
                      {{"vertexPosition"}, {"vertexNormal", QAttribute::Byte, 3, offsetof(Vertex, normal)}},
                      sizeof(Vertex), count);
    if (mesh.secondUvs.empty())
        addAttributes(geometry, vertices, {{"vertexSecondUv", QAttribute::Float, 2, offsetof(Vertex, uv)}},
                      sizeof(Vertex), count);
    else
        addAttributes(geometry, bufferOf(borrowedBytesOf(mesh.secondUvs), geometry),
                      {{"vertexSecondUv", QAttribute::Float, 2}}, sizeof(Uv), count);
    auto* indices = new QAttribute(bufferOf(indicesOf(placed), geometry), QAttribute::UnsignedInt, 1,
                                   static_cast<uint>(3 * placed.model->drawMesh().triangles.size()), 0, 0, geometry);
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);
    return geometry;
}

} // namespace

const GeometryCache::Entry& GeometryCache::of(const PlacedModel& placed) {
    Entry& entry = m_entries[{placed.model.get(), placed.roles.get(), placed.pose ? placed.owner.id : 0}];
    if (entry.node == nullptr) {
        entry.node = new QEntity(m_root);
        entry.posed = placed.pose ? new Qt3DCore::QBuffer(entry.node) : nullptr;
        entry.geometry = geometryOf(placed, entry.posed, entry.node);
        entry.model = placed.model;
        if (placed.roles)
            entry.roles = placed.roles;
        ++m_meshesUploaded;
        m_trianglesUploaded += placed.model->mesh().triangles.size();
    }
    if (placed.pose && entry.pose.lock() != placed.pose) {
        entry.pose = placed.pose;
        entry.posed->setData(posedVerticesOf(placed));
    }
    return entry;
}

void GeometryCache::dropUnused() {
    std::erase_if(m_entries, [](const auto& pair) {
        const Entry& entry = pair.second;
        const bool gone = entry.model.expired() || (entry.roles && entry.roles->expired());
        if (gone)
            delete entry.node;
        return gone;
    });
}

} // namespace railwright
