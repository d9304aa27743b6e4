#pragma once

#include "core/bake/BakedFrame.h"
#include "core/scene/Culling.h"
#include "widgets/viewport/GeometryCache.h"
#include "widgets/viewport/MaterialLibrary.h"

#include <QPointer>

namespace railwright {

/// Draws clusters of levels, props and subjects in one pass, in the order in which they are given.
class ModelLayer {
public:
    /// Qt 3D draws a layer in order of sort index. Opaque clusters have indices below this one, and blended ones above
    /// it.
    static constexpr float afterOpaque = 1e6F;

    ModelLayer(Qt3DCore::QEntity* root, GeometryCache& geometry, MaterialLibrary& materials)
        : m_layer(new Qt3DRender::QLayer(root)), m_geometry(geometry), m_materials(materials) {}

    [[nodiscard]] Qt3DRender::QLayer* layer() const { return m_layer; }

    /// Makes the layer draw these clusters of `models`, and nothing else.
    void show(std::span<const PlacedModel> models, std::span<const VisibleCluster> clusters, const PassStyle& style,
              Vec3 eye, std::span<const Faded> faded = {});

private:
    struct BatchNodes {
        Qt3DRender::QMaterial* material = nullptr;
        std::optional<PassStyle> style; ///< What the material was last set up for.
    };
    struct ClusterNodes {
        Qt3DCore::QEntity* entity = nullptr;
        Qt3DRender::QGeometryRenderer* shape = nullptr;
    };
    /// The nodes of one placed model, which are made when they are first drawn.
    struct ModelNodes {
        QPointer<Qt3DCore::QEntity> parent; ///< Becomes null when the model's geometry is dropped.
        Qt3DCore::QGeometry* geometry = nullptr;
        std::map<std::size_t, BatchNodes> batches;
        std::map<std::size_t, ClusterNodes> clusters;
    };

    [[nodiscard]] ModelNodes& nodesOf(const PlacedModel& placed);

    Qt3DRender::QLayer* m_layer;
    GeometryCache& m_geometry;
    MaterialLibrary& m_materials;
    std::map<std::pair<Id, const Qt3DCore::QGeometry*>, ModelNodes> m_models;
};

} // namespace railwright
