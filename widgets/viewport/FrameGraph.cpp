#include "widgets/viewport/FrameGraph.h"

#include "widgets/controls/Text.h"

#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QSortPolicy>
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
    : m_surface(new QRenderSurfaceSelector) {
    m_surface->setSurface(surface);
    // Qt 3D requires a camera, although the shaders ignore the camera's projection and use our own.
    auto* camera = new QCameraSelector(new QViewport(m_surface));
    camera->setCamera(new QCamera(root));
    m_beforePicture = new QFrameGraphNode(camera);
    new QNoDraw(m_beforePicture); // Without a child, the node would itself draw every entity.
    m_selector = new QRenderTargetSelector(camera);
    auto* sorting = new QSortPolicy(m_selector);
    sorting->setSortTypes(QList{QSortPolicy::FrontToBack}); // This sorts by each shape's sort index.
    m_uniforms = new QRenderPassFilter(sorting);

    m_clear = new QClearBuffers(m_uniforms);
    new QNoDraw(m_clear);
    m_usual = new QSubtreeEnabler(m_uniforms);
    for (QLayer* layer : layers)
        (new QLayerFilter(m_usual))->addLayer(layer);
    m_instead = new QSubtreeEnabler(m_uniforms);
    m_insteadFilter = new QLayerFilter(m_instead);
    drawOnly(nullptr);
    m_capture = new QRenderCapture(m_uniforms);
    new QNoDraw(m_capture);

    auto* settings = new QRenderSettings(root);
    settings->setRenderPolicy(QRenderSettings::OnDemand);
    settings->setActiveFrameGraph(m_surface);
    root->addComponent(settings);
}

void FrameGraph::drawOnly(QLayer* layer) {
    m_usual->setEnabled(layer == nullptr);
    m_instead->setEnabled(layer != nullptr);
    if (layer != nullptr)
        m_insteadFilter->addLayer(layer);
}

QRenderTarget* FrameGraph::targetFor(QSize size, int samples, const void* owner) {
    // Each of the two views needs a half-resolution, a quick and a fine target. The seventh target is a spare.
    constexpr std::size_t mostTargets = 7;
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

QRenderCaptureReply* FrameGraph::request(const Canvas& canvas) {
    m_surface->setExternalRenderTargetSize(canvas.size);
    m_selector->setTarget(targetFor(canvas.size, canvas.samples, canvas.owner));
    m_clear->setBuffers(canvas.clearTo ? QClearBuffers::ColorDepthBuffer : QClearBuffers::None);
    m_clear->setClearColor(qc(canvas.clearTo.value_or(Colour())));
    return m_capture->requestCapture();
}

} // namespace railwright
