#include "core/io/level/AssimpLevel.h"

#include "core/io/level/AssimpAnimation.h"
#include "core/io/level/AssimpFile.h"
#include "core/io/level/Images.h"
#include "core/io/level/MappedFile.h"
#include "core/io/level/fbx/FbxRecords.h"

#include <QDir>
#include <QUrl>
#include <fmt/format.h>
#include <map>
#include <span>

namespace railwright {

namespace {

/// Finds and decodes each image of a scene once.
class AssimpImages {
public:
    AssimpImages(const aiScene& scene, const std::string& path, std::vector<std::string>& warnings)
        : m_scene(scene), m_folder(QFileInfo(QString::fromStdString(path)).dir()), m_warnings(warnings) {}

    Texture textureOf(const aiMaterial& material, aiTextureType type) {
        aiString name;
        if (material.GetTexture(type, 0, &name) != aiReturn_SUCCESS || name.length == 0)
            return {};
        const auto [entry, isNew] = m_images.try_emplace(name.C_Str());
        if (isNew) {
            entry->second = decodeImage(bytesOf(name.C_Str()), largestImageSide(m_scene.mNumMaterials));
            if (!entry->second)
                m_warnings.push_back(
                    fmt::format("the texture \"{}\" is missing or cannot be read, so it is left out", name.C_Str()));
        }
        return {entry->second};
    }

private:
    [[nodiscard]] QByteArray bytesOf(const char* name) const {
        if (const aiTexture* embedded = m_scene.GetEmbeddedTexture(name))
            return QByteArray::fromRawData(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
        // The name is often a path on the artist's machine, while the file lies beside the level.
        const QString path = QString::fromUtf8(name).replace('\\', '/');
        for (const QString& guess : {path, QUrl::fromPercentEncoding(path.toUtf8()), QFileInfo(path).fileName()})
            if (QFileInfo(m_folder, guess).isFile())
                return readImageFile(m_folder.filePath(guess));
        return {};
    }

    const aiScene& m_scene;
    QDir m_folder;
    std::vector<std::string>& m_warnings;
    std::map<std::string, Shared<Image>> m_images;
};

FileMaterial materialOf(const aiMaterial& source, AssimpImages& images) {
    aiColor4D colour(0.33F, 0.33F, 0.34F, 1); // This grey is dark enough for rails to stand out against.
    if (source.GetName() != aiString(AI_DEFAULT_MATERIAL_NAME))
        source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    float opacity = 1;
    source.Get(AI_MATKEY_OPACITY, opacity);
    opacity = opacity > 0 ? opacity : 1; // Several exporters write 0 for a surface that is not transparent at all.
    aiColor3D emissive;
    source.Get(AI_MATKEY_COLOR_EMISSIVE, emissive);

    Material material{.baseColour = images.textureOf(source, aiTextureType_DIFFUSE),
                      .emissive = {emissive.r, emissive.g, emissive.b}};
    if (opacity < 1)
        material.alphaMode = AlphaMode::Blend;
    else if (source.GetTextureCount(aiTextureType_OPACITY) > 0 && material.baseColour.image &&
             hasTransparency(*material.baseColour.image))
        material.alphaMode = AlphaMode::Mask;
    return {material, {colour.r, colour.g, colour.b, opacity}};
}

Primitive primitiveOf(const aiMesh& source) {
    Primitive primitive{.material = source.mMaterialIndex};
    const auto copy = [&](std::vector<float>& values, const auto* vectors, std::size_t width) {
        if (vectors != nullptr)
            values.assign(reinterpret_cast<const float*>(vectors),
                          reinterpret_cast<const float*>(vectors) + width * source.mNumVertices);
    };
    copy(primitive.positions, source.mVertices, 3);
    copy(primitive.normals, source.mNormals, 3);
    copy(primitive.colours, source.mColors[0], 4);
    for (unsigned index = 0; source.HasTextureCoords(0) && index < source.mNumVertices; ++index)
        primitive.uvs.insert(primitive.uvs.end(),
                             {source.mTextureCoords[0][index].x, 1 - source.mTextureCoords[0][index].y});
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
        if (face.mNumIndices == 3)
            primitive.indices.insert(primitive.indices.end(), face.mIndices, face.mIndices + 3);
    primitive.influences.resize(source.HasBones() ? source.mNumVertices : 0);
    for (std::uint32_t bone = 0; bone < source.mNumBones; ++bone)
        for (const aiVertexWeight& weight : std::span(source.mBones[bone]->mWeights, source.mBones[bone]->mNumWeights))
            if (weight.mVertexId < source.mNumVertices)
                primitive.influences[weight.mVertexId].emplace_back(bone, weight.mWeight);
    return primitive;
}

/// The transform into metres with +Y up, from an FBX file's unit and axes. assimp reports them, but does not apply
/// them.
Eigen::Affine3d fbxSpaceOf(const aiScene& scene) {
    return fbxSpace([&](const std::string& key, double otherwise) {
        int whole = 0;
        float real = 0;
        if (scene.mMetaData != nullptr && scene.mMetaData->Get(key, whole))
            return static_cast<double>(whole);
        return scene.mMetaData != nullptr && scene.mMetaData->Get(key, real) ? real : otherwise;
    });
}

void addNodes(LevelParts& parts, const aiScene& scene, const Eigen::Affine3d& space) {
    std::vector<Shared<Primitive>> primitives;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes))
        primitives.push_back(share(primitiveOf(*mesh)));
    const AssimpNodes nodes = addSkeleton(parts.skeleton, scene, space);
    std::vector<Eigen::Affine3d> worlds;
    std::vector<std::optional<std::size_t>> objectOfNode;
    for (std::size_t index = 0; index < nodes.inOrder.size(); ++index) {
        const aiNode& node = *nodes.inOrder[index];
        const std::optional<std::size_t> above = parts.skeleton.nodes[index].parent;
        worlds.push_back(above ? Eigen::Affine3d(worlds[*above] * toEigen(node.mTransformation)) : space);
        objectOfNode.push_back(above ? objectOfNode[*above] : std::nullopt);
        // The root, and the nodes that assimp makes for an FBX node's pivots, are not objects of the file.
        if (const std::string& name = parts.skeleton.nodes[index].name;
            node.mNumMeshes > 0 || (above && !name.empty())) {
            parts.objects.push_back({name == "defaultobject" ? "" : name, objectOfNode.back(), false, {}, index});
            objectOfNode.back() = parts.objects.size() - 1;
        }
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            PrimitiveUse use{primitives.at(mesh), worlds.back(), parts.objects.size() - 1};
            for (const aiBone* bone : std::span(scene.mMeshes[mesh]->mBones, scene.mMeshes[mesh]->mNumBones)) {
                const auto joint = nodes.byName.find(bone->mName.C_Str());
                use.joints.push_back(
                    parts.addJoint(joint != nodes.byName.end() ? joint->second : index, toEigen(bone->mOffsetMatrix)));
            }
            if (use.joints.empty())
                use.joints.push_back(parts.addJoint(index, Eigen::Affine3d::Identity()));
            parts.uses.push_back(std::move(use));
        }
    }
}

} // namespace

LevelParts readAssimpLevel(const std::string& path) {
    LevelParts parts;
    withAssimpScene(path, [&](const aiScene& scene, Vec3 offset) {
        AssimpImages images(scene, path, parts.warnings);
        for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials))
            parts.materials.push_back(materialOf(*material, images));
        addNodes(parts, scene,
                 suffixOf(path) == "fbx" ? fbxSpaceOf(scene) : Eigen::Affine3d(Eigen::Translation3d(toEigen(offset))));
    });
    return parts;
}

} // namespace railwright
