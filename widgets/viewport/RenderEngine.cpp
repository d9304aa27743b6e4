#include "widgets/viewport/RenderEngine.h"

#include "widgets/viewport/Uniforms.h"

#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QRenderAspect>

namespace railwright {

namespace {

constexpr int fineSamples = 4;
constexpr std::size_t coarseTriangles = 20'000;
/// A large scene is drawn in slices of about this many triangles, few enough to draw quickly even without a GPU.
constexpr std::size_t trianglesInSlice = 100'000;

/// Keeps only the clusters of one slice. Returns whether no slice follows it.
bool keepSlice(std::vector<VisibleCluster>& clusters, std::size_t slice) {
    std::vector<VisibleCluster> kept;
    std::size_t passed = 0;
    std::size_t last = 0;
    for (const VisibleCluster& cluster : clusters) {
        last = std::exchange(passed, passed + cluster.detail.count) / trianglesInSlice;
        if (last == slice)
            kept.push_back(cluster);
    }
    clusters = std::move(kept);
    return slice >= last;
}

/// Blurs a picture by the depths that model.frag has written into another of the same size.
QImage withDepthOfField(QImage image, QImage depthImage, const ThinLens& lens, double nearPlane) {
    image.convertTo(QImage::Format_RGBX8888);
    depthImage.convertTo(QImage::Format_RGB32);
    if (image.isNull() || depthImage.size() != image.size())
        return {};
    const auto width = static_cast<std::size_t>(image.width());
    std::vector<float> depths(width * static_cast<std::size_t>(image.height()));
    const auto* packed = reinterpret_cast<const QRgb*>(depthImage.constBits());
    const auto scale = static_cast<float>(nearPlane * 0xffffff);
    std::transform(packed, packed + depths.size(), depths.begin(),
                   [=](QRgb bytes) { return scale / static_cast<float>(bytes & 0xffffffU); });
    applyDepthOfField({reinterpret_cast<Colour*>(image.bits()), depths.size()}, depths, width, lens);
    return image;
}

/// Whether the driver really drew the image. A driver that has no memory for a picture's buffers reports nothing
/// that Qt 3D passes on. But every drawn pixel is opaque, while an undrawn pixel is transparent.
bool wasDrawn(const QImage& image, const Picture& picture) {
    const auto isOpaque = [&](QPoint at) { return qAlpha(image.pixel(at)) == 255; };
    const QRect all = image.rect();
    return image.size() == picture.devicePixels() &&
           std::ranges::all_of(std::array{all.topLeft(), all.center(), all.bottomRight()}, isOpaque);
}

} // namespace

RenderEngine::RenderEngine(QOffscreenSurface& surface) : m_surface(surface) {
    m_aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
    m_aspects.registerAspect(new Qt3DCore::QCoreAspect);
    m_aspects.registerAspect(new Qt3DRender::QRenderAspect);
    m_aspects.setRootEntity(m_root);
}

std::optional<QImage> RenderEngine::render(const Picture& picture, Quality quality, std::optional<std::size_t> slice,
                                           const void* owner) {
    if (picture.devicePixels().isEmpty())
        return QImage();
    const std::size_t resources = driverResources();
    const bool first = slice.value_or(0) == 0;
    const std::vector<PlacedModel> models = m_props.merge(picture.scene);
    std::vector<Faded> faded = picture.faded;
    for (Faded& object : faded)
        if (const auto merged = m_props.find(object.owner.id))
            std::tie(object.owner, object.part) = *merged;
    const bool last = showModels(picture, models, faded, quality, slice);
    m_sky.show(picture, picture.hasSky() && first);
    // The translucent grid and lines are drawn only once, with the last slice, so that they go over all the models.
    const Picture bare{picture.view, picture.pixelRatio};
    m_grid.show(last ? picture : bare);
    m_lines.show(last ? picture : bare);
    // Qt 3D's first frame is blank, and a shader or texture misses the frame in which it is first used.
    const bool firstSky = picture.hasSky() && !std::exchange(m_skyDrawn, true);
    for (int spare = m_started ? (driverResources() != resources || firstSky ? 1 : 0) : 2; spare > 0; --spare)
        capture({.clearTo = Colour()});
    m_started = true;
    QImage image = capture({picture.devicePixels(), quality == Quality::Fine ? fineSamples : 1, owner,
                            first ? std::optional(picture.clearColour()) : std::nullopt});
    m_shadows.finishFrame();
    if (!wasDrawn(image, picture))
        return QImage();
    if (picture.lens && last)
        image = withDepthOfField(std::move(image), drawDepth(picture, models, faded, quality), *picture.lens,
                                 picture.view.nearPlane);
    image.setDevicePixelRatio(picture.pixelRatio);
    return last ? std::optional(image) : std::nullopt;
}

bool RenderEngine::showModels(const Picture& picture, const std::vector<PlacedModel>& models,
                              const std::vector<Faded>& faded, Quality quality, std::optional<std::size_t> slice) {
    m_geometry.dropUnused();
    m_materials.textures().dropUnused();

    PassStyle style{.shading = picture.shading,
                    .fine = quality == Quality::Fine,
                    .cutaway = picture.cutaway.has_value(),
                    .haze = picture.hazeOrFog().has_value(),
                    .fades = picture.fadeDistance > 0 || !faded.empty()};
    m_graph.setUniforms(viewUniforms(picture));
    if (picture.shading == Shading::Lit) {
        const SceneLights lights = lightsOf(picture.scene, picture.lighting, picture.view.eye);
        style.lamps = !lights.lamps.empty();
        m_graph.setUniforms(lightUniforms(lights, picture.lighting, picture.view.eye));
        if (lights.sun)
            m_graph.setUniforms(m_shadows.update(picture, models, lights.sun->direction, style));
    }
    std::vector<VisibleCluster> clusters = visibleClusters(
        models, picture.view, quality == Quality::Coarse ? std::optional(coarseTriangles) : std::nullopt);
    const bool last = !slice || keepSlice(clusters, *slice);
    m_models.show(models, clusters, style, picture.view.eye, faded);
    return last;
}

QImage RenderEngine::drawDepth(const Picture& picture, const std::vector<PlacedModel>& models,
                               const std::vector<Faded>& faded, Quality quality) {
    const std::size_t resources = driverResources();
    m_graph.drawOnly(m_depths.layer());
    m_depths.show(
        models,
        visibleClusters(models, picture.view, quality == Quality::Coarse ? coarseTriangles : 2 * trianglesInSlice),
        {.depthOnly = true, .fades = picture.fadeDistance > 0 || !faded.empty()}, picture.view.eye, faded);
    if (driverResources() != resources)
        capture({.clearTo = Colour()});
    QImage depth = capture({picture.devicePixels(), 1, nullptr, Colour::of(0)});
    m_graph.drawOnly(nullptr);
    return depth;
}

QImage RenderEngine::capture(const FrameGraph::Canvas& canvas) {
    constexpr int mostFrames = 10; // A capture normally takes two frames.
    const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(m_graph.request(canvas));
    for (int frame = 0; frame < mostFrames && !reply->isComplete(); ++frame)
        m_aspects.processFrame();
    return reply->image();
}

} // namespace railwright
