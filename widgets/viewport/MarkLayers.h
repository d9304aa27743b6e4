#pragma once

#include "widgets/viewport/Nodes.h"
#include "widgets/viewport/Picture.h"

namespace railwright {

/// Draws the grid on the ground, or on the plane that a front or side view faces.
class GridLayer {
public:
    explicit GridLayer(Qt3DCore::QEntity* root);
    [[nodiscard]] Qt3DRender::QLayer* layer() const { return m_layer; }
    void show(const Picture& picture);

private:
    Qt3DRender::QLayer* m_layer;
    Qt3DRender::QMaterial* m_material;
};

/// Draws the whole draw list as one batch of instances, in two passes: dimmed where models hide a line, and then at
/// full strength where the line is visible.
class LineLayer {
public:
    explicit LineLayer(Qt3DCore::QEntity* root);
    [[nodiscard]] Qt3DRender::QLayer* layer() const { return m_layer; }
    void show(const Picture& picture);

private:
    Qt3DRender::QLayer* m_layer;
    Qt3DRender::QGeometryRenderer* m_shape;
    Qt3DCore::QBuffer* m_instances;
};

} // namespace railwright
