#pragma once

#include "widgets/viewport/Picture.h"
#include "widgets/viewport/ShadowMap.h"

namespace railwright {

/// Keeps the sun's shadow maps up to date. What stands still is drawn into a map once, and only what moves is drawn for
/// each frame.
class SunShadows {
public:
    SunShadows(Qt3DCore::QEntity* root, Qt3DRender::QFrameGraphNode* parent, GeometryCache& geometry,
               MaterialLibrary& materials);

    /// Prepares the maps that a picture needs, notes them in `style`, and returns their uniforms.
    [[nodiscard]] QVariantMap update(const Picture& picture, std::span<const PlacedModel> models, Vec3 sunDirection,
                                     PassStyle& style);
    void finishFrame();

    /// How many times a map of what stands still has been drawn.
    [[nodiscard]] std::size_t stillMapsDrawn() const { return m_stillMapsDrawn; }

private:
    ShadowMap m_whole;
    std::array<ShadowMap, 2> m_near; ///< One for each of the two views, which take turns to draw.
    ShadowMap m_moving;
    std::size_t m_lastNear = 0;
    std::size_t m_stillMapsDrawn = 0;
};

} // namespace railwright
