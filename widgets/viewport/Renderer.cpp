#include "widgets/viewport/Renderer.h"

#include "core/base/Error.h"
#include "widgets/viewport/FrameGraph.h"
#include "widgets/viewport/MarkLayers.h"
#include "widgets/viewport/SolidLayer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QRenderAspect>

namespace railwright {

constexpr int fineSamples = 4;

class Renderer::Engine {
public:
    Engine() {
        m_surface.create();
        m_aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_aspects.registerAspect(new Qt3DCore::QCoreAspect);
        m_aspects.registerAspect(new Qt3DRender::QRenderAspect);
        m_aspects.setRootEntity(m_root);
    }

    ~Engine() { m_aspects.setRootEntity({}); }
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Nothing unless it is the last slice.
    std::optional<QImage> render(const Picture& picture, SolidLayer::Showing showing, FrameGraph::Canvas canvas) {
        if (picture.devicePixels().isEmpty())
            return QImage();
        const auto [uploaded, last] = m_solids.show(picture, showing);
        const Picture bare{picture.view, picture.pixelRatio}; // What is see-through goes on once, over all the solids.
        m_grid.show(last ? picture : bare);
        m_lines.show(last ? picture : bare);
        // Qt 3D's first frame is blank, and a shader or texture misses the frame in which it is first used.
        for (int spare = (m_started ? 0 : 1) + (uploaded || !m_started ? 1 : 0); spare > 0; --spare)
            capture({.view = {.size = {1, 1}}}, {});
        m_started = true;
        QImage image = capture(picture, canvas);
        if (!wasDrawn(image, picture))
            return QImage();
        image.setDevicePixelRatio(picture.pixelRatio);
        return last ? std::optional(image) : std::nullopt;
    }

    [[nodiscard]] const SolidLayer& solids() const { return m_solids; }

private:
    /// A driver that has no memory for a picture's buffers reports nothing that Qt 3D passes on. But every pixel that
    /// was drawn has the sky's opacity, and one that was not has none.
    static bool wasDrawn(const QImage& image, const Picture& picture) {
        const auto isOpaque = [&](QPoint at) { return qAlpha(image.pixel(at)) == picture.sky.alpha; };
        const QRect all = image.rect();
        return image.size() == picture.devicePixels() &&
               std::ranges::all_of(std::array{all.topLeft(), all.center(), all.bottomRight()}, isOpaque);
    }

    QImage capture(const Picture& picture, FrameGraph::Canvas canvas) {
        constexpr int mostFrames = 10; // It takes two.
        const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(m_graph.request(picture, canvas));
        for (int frame = 0; frame < mostFrames && !reply->isComplete(); ++frame)
            m_aspects.processFrame();
        return reply->image();
    }

    QOffscreenSurface m_surface;
    Qt3DCore::QAspectEngine m_aspects;
    Qt3DCore::QEntityPtr m_root{new Qt3DCore::QEntity};
    SolidLayer m_solids{m_root.data()};
    GridLayer m_grid{m_root.data()};
    LineLayer m_lines{m_root.data()};
    FrameGraph m_graph{m_root.data(), &m_surface, {m_solids.layer(), m_grid.layer(), m_lines.layer()}};
    bool m_started = false;
};

void Renderer::prepare() {
    // The other back end, rhi, silently skips GLSL 330 shaders.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

Renderer::Renderer() {
    // Without a context Qt 3D would give blank pictures and no reason.
    QOpenGLContext probe;
    if (!probe.create() || probe.format().version() < qMakePair(3, 3))
        throw Error("OpenGL 3.3 is not available, so nothing can be drawn. Install or update the graphics driver; on "
                    "Debian, libgl1-mesa-dri draws without a GPU. railwright-cli exports without it.");
    m_engine = std::make_unique<Engine>();
}

Renderer::~Renderer() = default;

QImage Renderer::render(const Picture& picture, Quality quality) {
    return m_engine->render(picture, {quality == Quality::Coarse}, {quality == Quality::Fine ? fineSamples : 1})
        .value_or(QImage());
}

std::optional<QImage> Renderer::renderSlice(const Picture& picture, std::size_t slice, const void* owner) {
    return m_engine->render(picture, {.slice = slice}, {fineSamples, owner, slice == 0});
}

std::size_t Renderer::trianglesUploaded() const {
    return m_engine->solids().trianglesUploaded();
}

} // namespace railwright
