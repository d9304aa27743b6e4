#pragma once

#include "widgets/viewport/Nodes.h"
#include "widgets/viewport/Picture.h"

namespace railwright {

/// Draws the sky's gradient and the sun's glow, wherever no opaque model has been drawn.
class SkyLayer {
public:
    /// The sky joins the models' layer, between the opaque and the blended models.
    SkyLayer(Qt3DCore::QEntity* root, Qt3DRender::QLayer* models);
    void show(const Picture& picture, bool shown);

private:
    Qt3DRender::QMaterial* m_material;
    Qt3DCore::QEntity* m_entity = nullptr;
};

} // namespace railwright
