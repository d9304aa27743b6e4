#pragma once

#include "widgets/viewport/Nodes.h"
#include "widgets/viewport/Renderer.h"

#include <QSurface>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>

#include <list>

namespace railwright {

/// Clears an offscreen target, draws the layers into it in order, and reads it back.
class FrameGraph {
public:
    FrameGraph(Qt3DCore::QEntity* root, QObject* surface, const QList<Qt3DRender::QLayer*>& layers);

    /// Where to draw. A picture that is drawn in slices keeps its target to itself, by its `owner`.
    struct Canvas {
        int samples = 1;
        const void* owner = nullptr;
        bool cleared = true;
    };

    /// Sets the target and the view's uniforms, and asks for the next frame. The caller deletes the reply.
    [[nodiscard]] Qt3DRender::QRenderCaptureReply* request(const Picture& picture, Canvas canvas);

private:
    struct Target {
        QSize size;
        int samples = 0;
        const void* owner = nullptr;
        Qt3DRender::QRenderTarget* node = nullptr;
    };

    [[nodiscard]] Qt3DRender::QRenderTarget* targetFor(QSize size, int samples, const void* owner);
    void setUniforms(const Picture& picture);

    Qt3DRender::QRenderSurfaceSelector* m_surface;
    Qt3DRender::QRenderTargetSelector* m_selector;
    Qt3DRender::QRenderPassFilter* m_uniforms = nullptr;
    Qt3DRender::QClearBuffers* m_clear = nullptr;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
    std::list<Target> m_targets; ///< The most recently used first.
};

} // namespace railwright
