#include "widgets/viewport/FrameGraph.h"

#include "widgets/controls/Text.h"

#include <QMatrix4x4>
#include <QVector2D>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace railwright {

using namespace Qt3DCore;
using namespace Qt3DRender;
using namespace nodes;

namespace {

void addOutput(QRenderTarget* target, QRenderTargetOutput::AttachmentPoint point,
               QAbstractTexture::TextureFormat format, QSize size, int samples) {
    auto* output = new QRenderTargetOutput(target);
    QAbstractTexture* texture = nullptr;
    if (samples > 1)
        texture = new QTexture2DMultisample(output);
    else
        texture = new QTexture2D(output);
    texture->setSamples(samples);
    texture->setFormat(format);
    texture->setSize(size.width(), size.height());
    output->setAttachmentPoint(point);
    output->setTexture(texture);
    target->addOutput(output);
}

} // namespace

FrameGraph::FrameGraph(QEntity* root, QObject* surface, const QList<QLayer*>& layers)
    : m_surface(new QRenderSurfaceSelector), m_selector(new QRenderTargetSelector(m_surface)) {
    m_surface->setSurface(surface);
    // Qt 3D wants a camera, but the shaders take our own projection instead of its.
    auto* camera = new QCameraSelector(new QViewport(m_selector));
    camera->setCamera(new QCamera(root));
    m_uniforms = new QRenderPassFilter(camera);

    m_clear = new QClearBuffers(m_uniforms);
    new QNoDraw(m_clear);
    for (QLayer* layer : layers)
        (new QLayerFilter(m_uniforms))->addLayer(layer);
    m_capture = new QRenderCapture(m_uniforms);
    new QNoDraw(m_capture);

    auto* settings = new QRenderSettings(root);
    settings->setRenderPolicy(QRenderSettings::OnDemand);
    settings->setActiveFrameGraph(m_surface);
    root->addComponent(settings);
}

QRenderTarget* FrameGraph::targetFor(QSize size, int samples, const void* owner) {
    constexpr std::size_t mostTargets = 7; // Two views, each small, quick and fine, and a spare.
    const auto found = std::ranges::find_if(m_targets, [&](const Target& target) {
        return target.size == size && target.samples == samples && target.owner == owner;
    });
    if (found != m_targets.end()) {
        m_targets.splice(m_targets.begin(), m_targets, found);
        return m_targets.front().node;
    }
    if (m_targets.size() == mostTargets) {
        delete m_targets.back().node;
        m_targets.pop_back();
    }
    auto* target = new QRenderTarget(m_selector);
    addOutput(target, QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm, size, samples);
    // Qt 3D 6.7 draws to no buffer at all when a target has just one colour output.
    if (QT_VERSION_MAJOR == 6 && QT_VERSION_MINOR == 7)
        addOutput(target, QRenderTargetOutput::Color1, QAbstractTexture::R8_UNorm, size, samples);
    addOutput(target, QRenderTargetOutput::Depth, QAbstractTexture::D24, size, samples);
    m_targets.push_front({size, samples, owner, target});
    return target;
}

void FrameGraph::setUniforms(const Picture& picture) {
    constexpr double patternRepeat = 1000;
    constexpr double noCutaway = 1e9;
    const View& view = picture.view;
    QMatrix4x4 matrix;
    std::ranges::transform(view.matrix(), matrix.data(), [](double value) { return static_cast<float>(value); });
    const auto set = [&](const QString& name, double value) {
        setUniform(m_uniforms, name, static_cast<float>(value));
    };
    const auto phase = [](double value) { return std::remainder(value, patternRepeat); };
    setUniform(m_uniforms, "viewProjection", matrix);
    setUniform(m_uniforms, "forward", toQt(view.forward()));
    setUniform(m_uniforms, "eye", toQt(view.eye));
    setUniform(m_uniforms, "eyePhase", toQt({phase(view.eye.x), phase(view.eye.y), phase(view.eye.z)}));
    setUniform(m_uniforms, "sky", QVector3D(picture.sky.red, picture.sky.green, picture.sky.blue) / 255);
    setUniform(m_uniforms, "pictureSize",
               QVector2D(QPoint(picture.devicePixels().width(), picture.devicePixels().height())));
    set("nearDepth", view.nearPlane);
    set("perspective", view.orthographic() ? 0 : 1);
    set("pixelRatio", picture.pixelRatio);
    set("pixelSpan",
        (view.orthographic() ? view.orthographicHeight : 2 * std::tan(radians(view.fovVertical) / 2)) / view.size.y);
    set("fadeDistance", picture.fadeDistance);
    set("haze", picture.haze);
    set("cutaway", picture.cutaway ? *picture.cutaway - view.eye.y : noCutaway);
}

QRenderCaptureReply* FrameGraph::request(const Picture& picture, Canvas canvas) {
    m_surface->setExternalRenderTargetSize(picture.devicePixels());
    m_selector->setTarget(targetFor(picture.devicePixels(), canvas.samples, canvas.owner));
    m_clear->setBuffers(canvas.cleared ? QClearBuffers::ColorDepthBuffer : QClearBuffers::None);
    m_clear->setClearColor(qc(picture.sky));
    setUniforms(picture);
    return m_capture->requestCapture();
}

} // namespace railwright
