#pragma once

#include "core/scene/PropBatches.h"
#include "widgets/viewport/FrameGraph.h"
#include "widgets/viewport/MarkLayers.h"
#include "widgets/viewport/ModelLayer.h"
#include "widgets/viewport/Renderer.h"
#include "widgets/viewport/SkyLayer.h"
#include "widgets/viewport/SunShadows.h"

#include <Qt3DCore/QAspectEngine>

namespace railwright {

/// The Qt 3D scene behind a Renderer. It is made, used and destroyed on the renderer's thread.
class RenderEngine {
public:
    using Quality = Renderer::Quality;

    explicit RenderEngine(QOffscreenSurface& surface);
    ~RenderEngine() { m_aspects.setRootEntity({}); }
    RenderEngine(const RenderEngine&) = delete;
    RenderEngine& operator=(const RenderEngine&) = delete;

    /// Draws a picture or one slice of it. Returns nothing if more slices follow.
    std::optional<QImage> render(const Picture& picture, Quality quality, std::optional<std::size_t> slice,
                                 const void* owner);

    [[nodiscard]] std::size_t trianglesUploaded() const { return m_geometry.trianglesUploaded(); }
    /// How many meshes, textures, shaders and long-lived shadow maps have been made so far.
    [[nodiscard]] std::size_t resourcesMade() const { return driverResources() + m_shadows.stillMapsDrawn(); }

private:
    [[nodiscard]] std::size_t driverResources() const {
        return m_geometry.meshesUploaded() + m_materials.resourcesMade();
    }

    /// Sets up the models, their lights and their shadows for the next frame. Returns whether no slice follows.
    bool showModels(const Picture& picture, const std::vector<PlacedModel>& models, const std::vector<Faded>& faded,
                    Quality quality, std::optional<std::size_t> slice);
    /// Draws the depth of each pixel of the picture that has just been drawn.
    QImage drawDepth(const Picture& picture, const std::vector<PlacedModel>& models, const std::vector<Faded>& faded,
                     Quality quality);
    QImage capture(const FrameGraph::Canvas& canvas);

    QOffscreenSurface& m_surface;
    Qt3DCore::QAspectEngine m_aspects;
    Qt3DCore::QEntityPtr m_root{new Qt3DCore::QEntity};
    PropBatches m_props;
    GeometryCache m_geometry{m_root.data()};
    MaterialLibrary m_materials{m_root.data()};
    ModelLayer m_models{m_root.data(), m_geometry, m_materials};
    ModelLayer m_depths{m_root.data(), m_geometry, m_materials};
    SkyLayer m_sky{m_root.data(), m_models.layer()};
    GridLayer m_grid{m_root.data()};
    LineLayer m_lines{m_root.data()};
    FrameGraph m_graph{m_root.data(), &m_surface, {m_models.layer(), m_grid.layer(), m_lines.layer()}};
    SunShadows m_shadows{m_root.data(), m_graph.beforePicture(), m_geometry, m_materials};
    bool m_started = false;
    bool m_skyDrawn = false;
};

} // namespace railwright
