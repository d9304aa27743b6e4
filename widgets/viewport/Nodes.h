#pragma once

// Small helpers that make Qt 3D nodes. Only the source files in this folder may include this header.

#include "core/base/Colour.h"
#include "core/base/Maths.h"

#include <QVector3D>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderState>

#include <QMatrix4x4>
#include <span>

namespace railwright::nodes {

[[nodiscard]] inline QVector3D toQt(Vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

/// A colour's red, green and blue in sRGB, from 0 to 1.
[[nodiscard]] inline QVector3D channelsOf(Colour colour) {
    return QVector3D(colour.red, colour.green, colour.blue) / 255;
}

/// Makes a matrix from sixteen numbers that are given column by column.
[[nodiscard]] inline QMatrix4x4 matrixOf(const std::array<double, 16>& columns) {
    QMatrix4x4 matrix;
    std::ranges::transform(columns, matrix.data(), [](double value) { return static_cast<float>(value); });
    return matrix;
}

template <class T>
[[nodiscard]] QByteArray bytesOf(std::span<const T> items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size_bytes())};
}

/// Sets a uniform on a material or a frame graph node, and adds the uniform if the owner does not have it yet.
template <class Owner>
void setUniform(Owner* owner, const QString& name, const QVariant& value) {
    for (Qt3DRender::QParameter* parameter : owner->parameters()) {
        if (parameter->name() == name) {
            parameter->setValue(value);
            return;
        }
    }
    owner->addParameter(new Qt3DRender::QParameter(name, value));
}

template <class Owner>
void setUniforms(Owner* owner, const QVariantMap& uniforms) {
    for (const auto& [name, value] : uniforms.asKeyValueRange())
        setUniform(owner, name, value);
}

struct Pass {
    QList<Qt3DRender::QRenderState*> states;
    QVariantMap uniforms;
    bool cullsBackFaces = false;
};

/// Makes an effect from the resources `shader`.vert and `shader`.frag, with `defines` inserted before each source.
[[nodiscard]] Qt3DRender::QEffect* effect(Qt3DCore::QNode* parent, const QString& shader, const QList<Pass>& passes,
                                          const QByteArray& defines = {});

/// The render states of a translucent pass. The pass draws only where models hide it if `hidden` is true, and otherwise
/// only where they do not.
[[nodiscard]] QList<Qt3DRender::QRenderState*> translucentStates(bool hidden);

/// One vertex attribute in a buffer of interleaved records. `size` counts components, and `offset` is in bytes.
struct VertexAttribute {
    QString name;
    Qt3DCore::QAttribute::VertexBaseType type = Qt3DCore::QAttribute::Float;
    uint size = 3;
    std::size_t offset = 0;
};

/// Adds to `geometry` the attributes of a buffer of `count` records. With a `divisor` of 1, each record is an instance.
void addAttributes(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer, const QList<VertexAttribute>& columns,
                   uint stride, uint count, uint divisor = 0);

/// Makes a quad whose four corners have an x of 0 or 1 and a y of -1 or 1.
[[nodiscard]] Qt3DRender::QGeometryRenderer* quad();

Qt3DCore::QEntity* addEntity(Qt3DCore::QEntity* parent, Qt3DRender::QGeometryRenderer* shape,
                             Qt3DRender::QMaterial* material, Qt3DRender::QLayer* layer);

} // namespace railwright::nodes
