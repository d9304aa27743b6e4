#include "widgets/viewport/SunShadows.h"

namespace railwright {

constexpr int stillTexels = 2048;
constexpr int movingTexels = 768;
constexpr std::size_t quickMovingTriangles = 2000;

SunShadows::SunShadows(Qt3DCore::QEntity* root, Qt3DRender::QFrameGraphNode* parent, GeometryCache& geometry,
                       MaterialLibrary& materials)
    : m_whole(root, parent, geometry, materials, stillTexels),
      m_near{{{root, parent, geometry, materials, stillTexels}, {root, parent, geometry, materials, stillTexels}}},
      m_moving(root, parent, geometry, materials, movingTexels) {}

QVariantMap SunShadows::update(const Picture& picture, std::span<const PlacedModel> models, Vec3 sunDirection,
                               PassStyle& style) {
    ShadowMap::Contents still{.sunDirection = sunDirection, .cutaway = picture.cutaway};
    ShadowMap::Contents moving = still;
    if (!style.fine)
        moving.triangleBudget = quickMovingTriangles;
    for (const PlacedModel& placed : models)
        (placed.moves ? moving : still).casters.push_back(placed);

    QVariantMap uniforms;
    style.wholeShadows = !still.casters.empty();
    if (style.wholeShadows) {
        still.region = regionAround(still.casters);
        m_stillMapsDrawn += m_whole.update(still) ? 1 : 0;
        uniforms.insert(m_whole.uniforms("whole", picture.view.eye));
    }
    if (const std::optional<ShadowRegion> ahead = style.fine ? regionAhead(picture.view, still.region) : std::nullopt) {
        style.nearShadows = true;
        still.region = *ahead;
        if (!m_near.at(m_lastNear).holds(still))
            m_lastNear = 1 - m_lastNear;
        m_stillMapsDrawn += m_near.at(m_lastNear).update(still) ? 1 : 0;
        uniforms.insert(m_near.at(m_lastNear).uniforms("near", picture.view.eye));
    }
    style.movingShadows = !moving.casters.empty();
    if (style.movingShadows) {
        moving.region = regionAround(moving.casters);
        m_moving.update(moving);
        uniforms.insert(m_moving.uniforms("moving", picture.view.eye));
    }
    return uniforms;
}

void SunShadows::finishFrame() {
    for (ShadowMap* map : {&m_whole, &m_near.front(), &m_near.back(), &m_moving})
        map->finishFrame();
}

} // namespace railwright
