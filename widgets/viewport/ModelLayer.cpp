#include "widgets/viewport/ModelLayer.h"

#include <set>

namespace railwright {

using namespace Qt3DCore;
using namespace Qt3DRender;
using namespace nodes;

namespace {

QMatrix4x4 modelMatrix(const PlacedModel& placed, Vec3 eye) {
    const Quat q = placed.placement.rotation;
    QMatrix4x4 matrix;
    matrix.translate(toQt(placed.placement.toWorld(placed.model->mesh().origin) - eye));
    matrix.rotate(QQuaternion(static_cast<float>(q.w), toQt({q.x, q.y, q.z})));
    matrix.scale(static_cast<float>(placed.placement.scale));
    return matrix;
}

/// Tells the shader which objects of a placed model are faded, and by how much. The two matrices serve only as arrays
/// of sixteen numbers.
void setFades(QMaterial* material, const PlacedModel& placed, std::span<const Faded> faded) {
    QMatrix4x4 objects;
    QMatrix4x4 opacities;
    int count = 0;
    for (const Faded& object : faded) {
        if (object.owner != placed.owner || count == 16)
            continue;
        objects.data()[count] = object.part == Faded::wholeModel ? -1 : static_cast<float>(object.part);
        opacities.data()[count++] = static_cast<float>(object.opacity);
    }
    setUniform(material, "fadedCount", count);
    setUniform(material, "fadedObjects", objects);
    setUniform(material, "fadedOpacities", opacities);
}

/// Whether a model's plain surfaces get metre lines. In a lit picture only props do, because a level must look as it
/// does in the game.
bool isRuled(const PlacedModel& placed, const PassStyle& style) {
    return placed.owner.kind == Kind::Prop || (placed.owner.kind == Kind::Level && style.shading != Shading::Lit);
}

QGeometryRenderer* shapeOf(QGeometry* geometry) {
    auto* shape = new QGeometryRenderer;
    shape->setGeometry(geometry);
    // Qt 3D does not cull here, but without any bounds it would visit every triangle to compute them.
    shape->setMinPoint({-1, -1, -1});
    shape->setMaxPoint({1, 1, 1});
    return shape;
}

} // namespace

ModelLayer::ModelNodes& ModelLayer::nodesOf(const PlacedModel& placed) {
    const GeometryCache::Entry& uploaded = m_geometry.of(placed);
    ModelNodes& nodes = m_models[{placed.owner.id, uploaded.geometry}];
    if (nodes.parent.isNull())
        nodes = {uploaded.node, uploaded.geometry};
    return nodes;
}

void ModelLayer::show(std::span<const PlacedModel> models, std::span<const VisibleCluster> clusters,
                      const PassStyle& style, Vec3 eye, std::span<const Faded> faded) {
    std::erase_if(m_models, [](const auto& entry) { return entry.second.parent.isNull(); });
    std::set<const QNode*> used;
    float order = 0;
    for (const VisibleCluster& visible : clusters) {
        const PlacedModel& placed = models[visible.model];
        ModelNodes& nodes = nodesOf(placed);
        const std::size_t batchIndex = placed.model->drawMesh().clusters[visible.cluster].batch;
        BatchNodes& batch = nodes.batches[batchIndex];
        if (batch.material == nullptr)
            batch.material = new QMaterial(nodes.parent);
        if (std::exchange(batch.style, style) != style)
            m_materials.apply(batch.material, placed.model->mesh().batches[batchIndex].material, style,
                              isRuled(placed, style));
        if (used.insert(batch.material).second) {
            setUniform(batch.material, "model", modelMatrix(placed, eye));
            if (style.fades)
                setFades(batch.material, placed, faded);
        }

        ClusterNodes& cluster = nodes.clusters[visible.cluster];
        if (cluster.entity == nullptr) {
            cluster.shape = shapeOf(nodes.geometry);
            cluster.entity = addEntity(nodes.parent, cluster.shape, batch.material, m_layer);
        }
        cluster.shape->setIndexBufferByteOffset(static_cast<int>(3 * sizeof(std::uint32_t) * visible.detail.first));
        cluster.shape->setVertexCount(static_cast<int>(3 * visible.detail.count));
        cluster.shape->setSortIndex(++order + (visible.blended ? afterOpaque : 0));
        used.insert(cluster.entity);
    }
    for (const auto& [key, nodes] : m_models)
        for (const auto& [index, cluster] : nodes.clusters)
            cluster.entity->setEnabled(used.contains(cluster.entity));
}

} // namespace railwright
