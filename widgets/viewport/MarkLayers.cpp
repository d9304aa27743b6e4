#include "widgets/viewport/MarkLayers.h"

namespace railwright {

using namespace Qt3DCore;
using namespace Qt3DRender;
using namespace nodes;

namespace {

constexpr float hiddenOpacity = 0.4F;

struct LineInstance {
    QVector3D from;
    QVector3D to;
    Colour colour{0, 0, 0, 0};
    float width = 0;
};

} // namespace

GridLayer::GridLayer(QEntity* root) : m_layer(new QLayer(root)), m_material(new QMaterial(root)) {
    m_material->setEffect(effect(root, "grid", {{translucentStates(false)}}));
    addEntity(root, quad(), m_material, m_layer);
}

void GridLayer::show(const Picture& picture) {
    const View& view = picture.view;
    std::size_t normal = 1;
    if (view.orthographic() && std::abs(view.forward().y) < 0.01)
        normal = std::abs(view.forward().x) > 0.7 ? 0 : 2;
    const Vec3 axis = worldAxes.at(normal);
    const double height = dot(view.eye, axis);
    const double scale = view.orthographic() ? view.orthographicHeight
                                             : std::max({std::abs(height), picture.gridFocus.value_or(0) / 3, 3.0});
    setUniform(m_material, "gridCentre", toQt(axis * -height));
    setUniform(m_material, "gridU", toQt(worldAxes.at((normal + 1) % 3)));
    setUniform(m_material, "gridV", toQt(worldAxes.at((normal + 2) % 3)));
    setUniform(m_material, "gridReach", static_cast<float>(picture.gridFocus ? 14 * scale : 0));
    setUniform(m_material, "gridStep",
               static_cast<float>(std::clamp(std::pow(10, std::floor(std::log10(scale / 4))), 1.0, 100.0)));
}

LineLayer::LineLayer(QEntity* root)
    : m_layer(new QLayer(root)), m_shape(quad()), m_instances(new Qt3DCore::QBuffer(m_shape)) {
    m_instances->setUsage(Qt3DCore::QBuffer::DynamicDraw);
    addAttributes(m_shape->geometry(), m_instances,
                  {{"lineFrom"},
                   {"lineTo", QAttribute::Float, 3, offsetof(LineInstance, to)},
                   {"lineColour", QAttribute::UnsignedByte, 4, offsetof(LineInstance, colour)},
                   {"lineWidth", QAttribute::Float, 1, offsetof(LineInstance, width)}},
                  sizeof(LineInstance), 1, 1);
    auto* material = new QMaterial(root);
    material->setEffect(effect(
        root, "line",
        {{translucentStates(true), {{"opacity", hiddenOpacity}}}, {translucentStates(false), {{"opacity", 1.0F}}}}));
    addEntity(root, m_shape, material, m_layer);
}

void LineLayer::show(const Picture& picture) {
    std::vector<LineInstance> instances(1); // The first instance is invisible, and keeps the buffer from being empty.
    instances.reserve(picture.lines.lines.size() + 1);
    for (const Line& line : picture.lines.lines)
        instances.push_back(
            {toQt(line.from - picture.view.eye), toQt(line.to - picture.view.eye), line.colour, line.width});
    m_instances->setData(bytesOf<LineInstance>(instances));
    m_shape->setInstanceCount(static_cast<int>(instances.size()));
}

} // namespace railwright
