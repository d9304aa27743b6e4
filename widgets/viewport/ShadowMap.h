#pragma once

#include "core/scene/ShadowViews.h"
#include "widgets/viewport/ModelLayer.h"

#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/qsubtreeenabler.h> // Qt 6.7 and 6.8 have no header called QSubtreeEnabler.

namespace railwright {

/// One depth picture from the sun, which is drawn again only when what it shows has changed.
class ShadowMap {
public:
    /// Everything that the map's texels depend on.
    struct Contents {
        Vec3 sunDirection;
        ShadowRegion region;
        std::optional<double> cutaway;
        std::vector<PlacedModel> casters;
        std::size_t triangleBudget = 160'000;
    };

    /// Adds a branch to the frame graph under `parent`. The map is a square of `texels` a side.
    ShadowMap(Qt3DCore::QEntity* root, Qt3DRender::QFrameGraphNode* parent, GeometryCache& geometry,
              MaterialLibrary& materials, int texels);

    [[nodiscard]] bool holds(const Contents& contents) const;
    /// Has the next frames draw the map, unless it holds the contents already. Returns whether they will.
    bool update(const Contents& contents);
    /// Stops drawing the map, which keeps its texels.
    void finishFrame() { m_branch->setEnabled(false); }

    /// The map's uniforms in light.glsl, whose names start with `name`, for a view from `eye`.
    [[nodiscard]] QVariantMap uniforms(const QString& name, Vec3 eye) const;

private:
    /// A caster as it was drawn. The pointers are weak, so that a closed level's memory is freed.
    struct Drawn {
        std::weak_ptr<const Model> model;
        std::weak_ptr<const Roles> roles;
        Placement placement;
        std::weak_ptr<const Pose> pose;
    };

    int m_texels;
    ModelLayer m_layer;
    Qt3DRender::QSubtreeEnabler* m_branch;
    Qt3DRender::QAbstractTexture* m_texture = nullptr;
    Qt3DRender::QRenderPassFilter* m_uniforms = nullptr;
    View m_view;
    Contents m_contents; ///< Its casters are in `m_drawn`.
    std::vector<Drawn> m_drawn;
};

} // namespace railwright
