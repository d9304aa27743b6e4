#include "widgets/viewport/SkyLayer.h"

#include "widgets/viewport/ModelLayer.h"

#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QNoDepthMask>

namespace railwright {

using namespace Qt3DRender;
using namespace nodes;

SkyLayer::SkyLayer(Qt3DCore::QEntity* root, QLayer* models) : m_material(new QMaterial(root)) {
    auto* depth = new QDepthTest;
    depth->setDepthFunction(QDepthTest::LessOrEqual);
    m_material->setEffect(effect(root, "sky", {{{depth, new QNoDepthMask, new QClipPlane}}}));
    QGeometryRenderer* shape = quad();
    shape->setSortIndex(ModelLayer::afterOpaque);
    m_entity = addEntity(root, shape, m_material, models);
}

void SkyLayer::show(const Picture& picture, bool shown) {
    m_entity->setEnabled(shown);
    const View& view = picture.view;
    const double halfHeight = std::tan(radians(view.fovVertical) / 2);
    const Lighting& lighting = picture.lighting;
    setUniforms(m_material, {{"toRightEdge", toQt(view.rotation * Vec3{halfHeight * view.size.x / view.size.y, 0, 0})},
                             {"toTopEdge", toQt(view.rotation * Vec3{0, halfHeight, 0})},
                             {"zenith", channelsOf(lighting.sky)},
                             {"ground", channelsOf(picture.clearColour())}});
}

} // namespace railwright
