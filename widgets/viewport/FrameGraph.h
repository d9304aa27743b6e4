#pragma once

#include "core/base/Colour.h"
#include "widgets/viewport/Nodes.h"

#include <QSurface>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/qsubtreeenabler.h> // Qt 6.7 and 6.8 have no header called QSubtreeEnabler.
#include <list>

namespace railwright {

/// The Qt 3D frame graph, which clears an offscreen target, draws the layers into the target in order, and reads the
/// image back.
class FrameGraph {
public:
    FrameGraph(Qt3DCore::QEntity* root, QObject* surface, const QList<Qt3DRender::QLayer*>& layers);

    /// The node under which to add branches that must be drawn before the picture.
    [[nodiscard]] Qt3DRender::QFrameGraphNode* beforePicture() const { return m_beforePicture; }
    /// Sets uniforms for everything in the picture.
    void setUniforms(const QVariantMap& uniforms) { nodes::setUniforms(m_uniforms, uniforms); }

    /// Has the next frames draw just one layer, which must always be the same, in place of the usual ones. Null brings
    /// those back.
    void drawOnly(Qt3DRender::QLayer* layer);

    /// Describes the render target to draw into. A picture that is drawn in slices sets `owner`, so that no other
    /// picture uses its target between slices.
    struct Canvas {
        QSize size{1, 1};
        int samples = 1;
        const void* owner = nullptr;
        std::optional<Colour> clearTo; ///< If empty, the target keeps what it has.
    };

    /// Sets the render target, and requests a capture of the next frame. The caller deletes the reply.
    [[nodiscard]] Qt3DRender::QRenderCaptureReply* request(const Canvas& canvas);

private:
    struct Target {
        QSize size;
        int samples = 0;
        const void* owner = nullptr;
        Qt3DRender::QRenderTarget* node = nullptr;
    };

    [[nodiscard]] Qt3DRender::QRenderTarget* targetFor(QSize size, int samples, const void* owner);

    Qt3DRender::QRenderSurfaceSelector* m_surface;
    Qt3DRender::QFrameGraphNode* m_beforePicture = nullptr;
    Qt3DRender::QRenderTargetSelector* m_selector = nullptr;
    Qt3DRender::QRenderPassFilter* m_uniforms = nullptr;
    Qt3DRender::QClearBuffers* m_clear = nullptr;
    Qt3DRender::QSubtreeEnabler* m_usual = nullptr;
    Qt3DRender::QSubtreeEnabler* m_instead = nullptr;
    Qt3DRender::QLayerFilter* m_insteadFilter = nullptr;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
    std::list<Target> m_targets; ///< The cached render targets, with the most recently used first.
};

} // namespace railwright
