#include "widgets/viewport/SolidLayer.h"

#include <QMatrix4x4>
#include <QPainter>
#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QTexture>

namespace railwright {

using namespace Qt3DCore;
using namespace Qt3DRender;
using namespace nodes;

namespace {

class TextureImage : public QPaintedTextureImage {
public:
    explicit TextureImage(QImage image) : m_image(std::move(image)) {
        setSize(m_image.size());
        update();
        m_image = {};
    }

protected:
    void paint(QPainter* painter) override { painter->drawImage(0, 0, m_image); }

private:
    QImage m_image;
};

QTexture2D* textureOf(const QImage& image) {
    auto* texture = new QTexture2D;
    texture->setFormat(QAbstractTexture::RGBA8_UNorm);
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapNearest);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
    texture->addTextureImage(new TextureImage(image));
    return texture;
}

QImage imageOf(const Batch& batch) {
    const Texture& texture = batch.texture;
    return QImage(texture.pixels.data(), texture.width, texture.height, QImage::Format_RGBX8888);
}

/// Without a copy. The entity that reads it is deleted before any frame in which its model is gone.
template <class T>
QByteArray lent(std::span<const T> items) {
    return QByteArray::fromRawData(reinterpret_cast<const char*>(items.data()),
                                   static_cast<qsizetype>(items.size_bytes()));
}

QEffect* solidEffect(QNode* parent, const QByteArray& defines) {
    auto* depth = new QDepthTest;
    depth->setDepthFunction(QDepthTest::Less);
    return effect(parent, "solid", {{{depth, new QClipPlane}}}, defines);
}

QMatrix4x4 modelMatrix(const Solid& solid, Vec3 eye) {
    const Quat q = solid.placement.rotation;
    QMatrix4x4 matrix;
    matrix.translate(toQt(solid.placement.toWorld(solid.model->mesh().origin) - eye));
    matrix.rotate(QQuaternion(static_cast<float>(q.w), toQt({q.x, q.y, q.z})));
    matrix.scale(static_cast<float>(solid.placement.scale));
    return matrix;
}

/// The two matrices are just lists of sixteen numbers.
void setFades(QMaterial* material, const Solid& solid, const std::vector<Faded>& faded) {
    QMatrix4x4 objects;
    QMatrix4x4 opacities;
    int count = 0;
    for (const Faded& object : faded) {
        if (object.owner != solid.owner || count == 16)
            continue;
        objects.data()[count] = static_cast<float>(object.part);
        opacities.data()[count++] = static_cast<float>(object.opacity);
    }
    setUniform(material, "fadedCount", count);
    setUniform(material, "fadedObjects", objects);
    setUniform(material, "fadedOpacities", opacities);
}

} // namespace

SolidLayer::SolidLayer(QEntity* root)
    : m_root(root), m_layer(new QLayer(root)), m_plain(solidEffect(root, {})),
      m_textured(solidEffect(root, "#define TEXTURED\n")) {}

SolidLayer::Uploaded SolidLayer::prepare(const Solid& solid) {
    const Mesh& mesh = solid.model->mesh();
    Uploaded uploaded{solid.model, new QEntity(m_root)};
    uploaded.vertices = new Qt3DCore::QBuffer(uploaded.entity);
    uploaded.vertices->setData(lent<Vertex>(mesh.vertices));
    const auto addChunks = [&](Triangles triangles, std::size_t batch, bool coarse) {
        for (std::size_t first = 0; first < triangles.size(); first += trianglesInSlice)
            uploaded.chunks.push_back(
                {triangles.subspan(first, std::min(trianglesInSlice, triangles.size() - first)), batch, coarse});
    };
    for (std::size_t index = 0; index < mesh.batches.size(); ++index) {
        const Batch& batch = mesh.batches[index];
        const bool textured = !batch.texture.pixels.empty();
        QMaterial* material = uploaded.materials.emplace_back(new QMaterial(uploaded.entity));
        material->setEffect(textured ? m_textured : m_plain);
        if (textured)
            setUniform(material, "baseColour", QVariant::fromValue(textureOf(imageOf(batch))));
        setUniform(material, "ruled", isSubject(solid) ? 0.0F : 0.13F);
        addChunks(std::span(mesh.triangles).subspan(batch.firstTriangle, batch.triangleCount), index, false);
        if (const Coarse& coarse = solid.model->coarse(); !coarse.batches.empty())
            addChunks(coarse.batches[index], index, true);
    }
    return uploaded;
}

void SolidLayer::upload(const Uploaded& uploaded, const Mesh& mesh, Chunk& chunk) {
    auto* shape = new QGeometryRenderer;
    auto* geometry = new QGeometry(shape);
    addColumns(geometry, uploaded.vertices,
               {{"vertexPosition"},
                {"vertexColor", QAttribute::UnsignedByte, 4, offsetof(Vertex, colour)},
                {"vertexTexCoord", QAttribute::Float, 2, offsetof(Vertex, uv)},
                {"vertexObject", QAttribute::Float, 1, offsetof(Vertex, object)}},
               sizeof(Vertex), static_cast<uint>(mesh.vertices.size()));
    auto* indices = new Qt3DCore::QBuffer(geometry);
    indices->setData(lent(chunk.triangles));
    auto* index = new QAttribute(indices, QAttribute::UnsignedInt, 1, static_cast<uint>(3 * chunk.triangles.size()), 0,
                                 0, geometry);
    index->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(index);
    shape->setGeometry(geometry);
    // Nothing is culled by these, but without them Qt 3D would walk every triangle to find them.
    shape->setMinPoint(toQt(mesh.bounds.low - mesh.origin));
    shape->setMaxPoint(toQt(mesh.bounds.high - mesh.origin));
    chunk.entity = addEntity(uploaded.entity, shape, uploaded.materials[chunk.batch], m_layer);
    m_trianglesUploaded += chunk.triangles.size();
}

SolidLayer::Shown SolidLayer::show(const Picture& picture, Showing showing) {
    const Stage stage = m_props.merge(picture.stage);
    std::vector<Faded> faded = picture.faded;
    for (Faded& object : faded)
        if (const auto merged = m_props.find(object.owner.id))
            std::tie(object.owner, object.part) = *merged;
    std::erase_if(m_uploaded, [](const auto& entry) {
        const bool gone = entry.second.model.expired();
        if (gone)
            delete entry.second.entity;
        return gone;
    });

    const std::size_t before = m_trianglesUploaded;
    std::set<const QEntity*> shown;
    std::size_t passed = 0;
    std::size_t slice = 0;
    for (const Solid& solid : stage.solids) {
        Uploaded& uploaded = m_uploaded[{solid.owner.id, solid.model.get()}];
        if (uploaded.entity == nullptr)
            uploaded = prepare(solid);
        for (QMaterial* material : uploaded.materials) {
            setUniform(material, "model", modelMatrix(solid, picture.view.eye));
            setFades(material, solid, faded);
        }
        for (Chunk& chunk : uploaded.chunks) {
            if (chunk.coarse != (showing.coarse && !solid.model->coarse().batches.empty()))
                continue;
            slice = std::exchange(passed, passed + chunk.triangles.size()) / trianglesInSlice;
            if (showing.slice.value_or(slice) != slice)
                continue;
            if (chunk.entity == nullptr)
                upload(uploaded, solid.model->mesh(), chunk);
            shown.insert(chunk.entity);
        }
    }
    for (const auto& [key, uploaded] : m_uploaded)
        for (const Chunk& chunk : uploaded.chunks)
            if (chunk.entity != nullptr)
                chunk.entity->setEnabled(shown.contains(chunk.entity));
    return {m_trianglesUploaded != before, showing.slice.value_or(slice) >= slice};
}

} // namespace railwright
