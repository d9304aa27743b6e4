#include "widgets/viewport/Renderer.h"

#include "core/base/Error.h"
#include "widgets/controls/Stopwatch.h"
#include "widgets/viewport/RenderEngine.h"

#include <QCoreApplication>
#include <QOpenGLContext>

namespace railwright {

template <class Work>
auto Renderer::onThread(Work work) const {
    const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
    auto result = task->get_future();
    QMetaObject::invokeMethod(m_surface.get(), [task] { (*task)(); }, Qt::QueuedConnection);
    return result;
}

void Renderer::prepare() {
    // Qt 3D's other back end, rhi, silently skips GLSL 330 shaders.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

Renderer::Renderer() : m_surface(std::make_unique<QOffscreenSurface>()) {
    // Test for an OpenGL context first, because without one Qt 3D would give blank pictures and no error.
    QOpenGLContext probe;
    if (!probe.create() || probe.format().version() < qMakePair(3, 3))
        throw Error("OpenGL 3.3 is not available, so nothing can be drawn. Install or update the graphics driver; on "
                    "Debian, libgl1-mesa-dri draws without a GPU. railwright-cli exports without it.");
    // Only the GUI thread may create and destroy a surface, but Qt 3D watches its events from the other.
    m_surface->create();
    m_surface->moveToThread(&m_thread);
    m_thread.setStackSize(8 << 20); // A driver compiles shaders here, and some systems give a thread little stack.
    m_thread.start();
}

void Renderer::warmUp() {
    onThread([this] { std::ignore = engine(); });
}

RenderEngine& Renderer::engine() {
    if (!m_engine)
        m_engine = std::make_unique<RenderEngine>(*m_surface);
    return *m_engine;
}

Renderer::~Renderer() {
    onThread([] {}).wait();
    // Qt 3D has asked the GUI thread for a surface of its own, with which to release its resources.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    onThread([this] {
        m_engine.reset();
        m_surface->moveToThread(QCoreApplication::instance()->thread());
    }).wait();
    m_thread.quit();
    m_thread.wait();
}

std::future<Renderer::Drawn> Renderer::start(Picture picture, Quality quality, std::optional<std::size_t> slice,
                                             const void* owner) {
    return onThread([=, this, picture = std::move(picture)] {
        const std::size_t resources = engine().resourcesMade();
        QElapsedTimer clock;
        clock.start();
        std::optional<QImage> image = m_engine->render(picture, quality, slice, owner);
        return Drawn{std::move(image), restartStopwatch(clock), m_engine->resourcesMade() != resources};
    });
}

QImage Renderer::render(const Picture& picture, Quality quality, const std::function<void()>& meanwhile) {
    std::future<Drawn> drawn = start(picture, quality);
    while (meanwhile && drawn.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        meanwhile();
    return drawn.get().image.value_or(QImage());
}

std::size_t Renderer::trianglesUploaded() const {
    return onThread([this] { return m_engine ? m_engine->trianglesUploaded() : 0; }).get();
}

} // namespace railwright
