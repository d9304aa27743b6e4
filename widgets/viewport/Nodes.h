#pragma once

// Small makers of Qt 3D nodes, for this folder's source files alone.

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

#include <span>

namespace railwright::nodes {

[[nodiscard]] inline QVector3D toQt(Vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

template <class T>
[[nodiscard]] QByteArray bytesOf(std::span<const T> items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size_bytes())};
}

/// Sets a uniform on a material or a frame graph node, adding it the first time.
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

struct Pass {
    QList<Qt3DRender::QRenderState*> states;
    float opacity = 1;
};

/// From `shader`.vert and `shader`.frag in the resources, with `defines` put before them.
[[nodiscard]] Qt3DRender::QEffect* effect(Qt3DCore::QNode* parent, const QString& shader, const QList<Pass>& passes,
                                          const QByteArray& defines = {});

/// The states of a see-through pass that draws where solids do not hide it, or only where they do.
[[nodiscard]] QList<Qt3DRender::QRenderState*> seeThrough(bool hidden);

struct Column {
    QString name;
    Qt3DCore::QAttribute::VertexBaseType type = Qt3DCore::QAttribute::Float;
    uint size = 3;
    std::size_t offset = 0;
};

/// Adds the attributes of a buffer of `count` records. With a divisor of 1 a record is an instance.
void addColumns(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer, const QList<Column>& columns, uint stride,
                uint count, uint divisor = 0);

/// Four corners: x is 0 or 1, and y is -1 or 1.
[[nodiscard]] Qt3DRender::QGeometryRenderer* quad();

Qt3DCore::QEntity* addEntity(Qt3DCore::QEntity* parent, Qt3DRender::QGeometryRenderer* shape,
                             Qt3DRender::QMaterial* material, Qt3DRender::QLayer* layer);

} // namespace railwright::nodes
