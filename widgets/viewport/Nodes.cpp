#include "widgets/viewport/Nodes.h"

#include <QUrl>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace railwright::nodes {

using namespace Qt3DCore;
using namespace Qt3DRender;

QEffect* effect(QNode* parent, const QString& shader, const QList<Pass>& passes, const QByteArray& defines) {
    const auto source = [](const QString& name) { return QShaderProgram::loadSource(QUrl("qrc:/shaders/" + name)); };
    auto* made = new QEffect(parent);
    auto* program = new QShaderProgram(made);
    program->setVertexShaderCode(source("view.glsl") + defines + source(shader + ".vert"));
    program->setFragmentShaderCode(source("view.glsl") + defines + source(shader + ".frag"));

    auto* technique = new QTechnique(made);
    QGraphicsApiFilter* api = technique->graphicsApiFilter();
    api->setApi(QGraphicsApiFilter::OpenGL);
    api->setProfile(QGraphicsApiFilter::CoreProfile);
    api->setMajorVersion(3);
    api->setMinorVersion(3);
    for (const Pass& description : passes) {
        auto* pass = new QRenderPass(technique);
        pass->setShaderProgram(program);
        setUniforms(pass, description.uniforms);
        auto* culling = new QCullFace(pass);
        culling->setMode(description.cullsBackFaces ? QCullFace::Back : QCullFace::NoCulling);
        pass->addRenderState(culling);
        for (QRenderState* state : description.states)
            pass->addRenderState(state);
        technique->addRenderPass(pass);
    }
    made->addTechnique(technique);
    return made;
}

QList<QRenderState*> translucentStates(bool hidden) {
    auto* depth = new QDepthTest;
    depth->setDepthFunction(hidden ? QDepthTest::Greater : QDepthTest::LessOrEqual);
    auto* blend = new QBlendEquationArguments;
    blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
    blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
    blend->setSourceAlpha(QBlendEquationArguments::Zero);
    blend->setDestinationAlpha(QBlendEquationArguments::One);
    return {depth, blend, new QNoDepthMask};
}

void addAttributes(QGeometry* geometry, Qt3DCore::QBuffer* buffer, const QList<VertexAttribute>& columns, uint stride,
                   uint count, uint divisor) {
    for (const VertexAttribute& column : columns) {
        auto* attribute = new QAttribute(buffer, column.name, column.type, column.size, count,
                                         static_cast<uint>(column.offset), stride, geometry);
        attribute->setDivisor(divisor);
        geometry->addAttribute(attribute);
    }
}

QGeometryRenderer* quad() {
    static constexpr std::array<float, 12> corners{0, -1, 0, 1, -1, 0, 0, 1, 0, 1, 1, 0};
    auto* shape = new QGeometryRenderer;
    auto* geometry = new QGeometry(shape);
    auto* buffer = new Qt3DCore::QBuffer(geometry);
    buffer->setData(bytesOf<float>(corners));
    addAttributes(geometry, buffer, {{"vertexPosition"}}, 3 * sizeof(float), 4);
    shape->setGeometry(geometry);
    shape->setPrimitiveType(QGeometryRenderer::TriangleStrip);
    shape->setVertexCount(4);
    return shape;
}

QEntity* addEntity(QEntity* parent, QGeometryRenderer* shape, QMaterial* material, QLayer* layer) {
    auto* entity = new QEntity(parent);
    entity->addComponent(shape);
    entity->addComponent(material);
    entity->addComponent(layer);
    return entity;
}

} // namespace railwright::nodes
