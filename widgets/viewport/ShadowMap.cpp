#include "widgets/viewport/ShadowMap.h"

#include "widgets/viewport/Uniforms.h"

#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>

namespace railwright {

using namespace Qt3DRender;
using namespace nodes;

ShadowMap::ShadowMap(Qt3DCore::QEntity* root, QFrameGraphNode* parent, GeometryCache& geometry,
                     MaterialLibrary& materials, int texels)
    : m_texels(texels), m_layer(root, geometry, materials), m_branch(new QSubtreeEnabler(parent)),
      m_texture(new QTexture2D(root)) {
    m_texture->setFormat(QAbstractTexture::D32F);
    m_texture->setSize(texels, texels);

    auto* selector = new QRenderTargetSelector(m_branch);
    auto* target = new QRenderTarget(selector);
    auto* output = new QRenderTargetOutput(target);
    output->setAttachmentPoint(QRenderTargetOutput::Depth);
    output->setTexture(m_texture);
    target->addOutput(output);
    selector->setTarget(target);

    m_uniforms = new QRenderPassFilter(selector);
    auto* clear = new QClearBuffers(m_uniforms);
    clear->setBuffers(QClearBuffers::DepthBuffer);
    (new QLayerFilter(clear))->addLayer(m_layer.layer());
    finishFrame();
}

bool ShadowMap::holds(const Contents& contents) const {
    const auto same = [](const Drawn& drawn, const PlacedModel& placed) {
        return drawn.model.lock() == placed.model && !drawn.roles.owner_before(placed.roles) &&
               !placed.roles.owner_before(drawn.roles) && drawn.placement == placed.placement &&
               drawn.pose.lock() == placed.pose;
    };
    return contents.sunDirection == m_contents.sunDirection && contents.region == m_contents.region &&
           contents.cutaway == m_contents.cutaway && contents.triangleBudget == m_contents.triangleBudget &&
           std::ranges::equal(m_drawn, contents.casters, same);
}

bool ShadowMap::update(const Contents& contents) {

    if (holds(contents))
        return false;
    m_contents = {contents.sunDirection, contents.region, contents.cutaway, {}, contents.triangleBudget};
    m_drawn.clear();
    for (const PlacedModel& placed : contents.casters)
        m_drawn.push_back({placed.model, placed.roles, placed.placement, placed.pose});
    m_view = sunView(contents.sunDirection, contents.region, contents.casters, m_texels);
    m_layer.show(contents.casters, visibleClusters(contents.casters, m_view, contents.triangleBudget),
                 {.depthOnly = true}, m_view.eye);
    setUniforms(m_uniforms, viewUniforms({.view = m_view, .cutaway = contents.cutaway}));
    m_branch->setEnabled(true);
    return true;
}

QVariantMap ShadowMap::uniforms(const QString& name, Vec3 eye) const {
    QMatrix4x4 matrix;
    matrix.translate(0.5F, 0.5F, 0.5F);
    matrix.scale(0.5F);
    matrix *= matrixOf(m_view.matrix());
    matrix.translate(toQt(eye - m_view.eye));
    return {{name + "Shadows", QVariant::fromValue(m_texture)},
            {name + "Matrix", matrix},
            {name + "Texel", static_cast<float>(m_view.orthographicHeight / m_texels)}};
}

} // namespace railwright
