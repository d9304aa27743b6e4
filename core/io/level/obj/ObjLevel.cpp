#include "core/io/level/obj/ObjLevel.h"

#include "core/base/Error.h"
#include "core/io/level/InputFile.h"
#include "core/io/level/TextureFiles.h"
#include "core/io/level/obj/ObjText.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <map>
#include <span>

namespace railwright {

namespace {

/// Gives assimp the prepared text of an OBJ file and of its material libraries, and notes which files those are.
class ObjFileSystem : public Assimp::DefaultIOSystem {
public:
    ObjFileSystem(const std::string& path, std::string text, LevelParts& parts) : m_parts(parts) {
        m_texts[path] = std::move(text);
    }

    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        const auto [entry, isNew] = m_texts.try_emplace(path);
        std::string& text = entry->second;
        if (isNew)
            text = readLibrary(path);
        return text.empty()
                   ? nullptr
                   : new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
    }

private:
    /// OBJ files are often passed on without their library, so one that is simply absent gets no warning.
    std::string readLibrary(const std::string& path) {
        const QFileInfo file(QString::fromStdString(path));
        try {
            std::string text = readLevelBytes(path);
            m_parts.files.push_back(path);
            tidyLines(text);
            return text;
        } catch (const Error& error) {
            if (file.isFile() || !letterCaseHint(path).empty())
                m_parts.warnings.push_back(fmt::format("the material library \"{}\" is left out: {}",
                                                       file.fileName().toStdString(), error.cause()));
            return {};
        }
    }

    LevelParts& m_parts;
    std::map<std::string, std::string> m_texts;
};

FileMaterial materialOf(const aiMaterial& source, TextureFiles& textures) {
    FileMaterial file{.colour = plainGrey};
    if (aiColor3D colour; source.GetName() != aiString(AI_DEFAULT_MATERIAL_NAME) &&
                          source.Get(AI_MATKEY_COLOR_DIFFUSE, colour) == aiReturn_SUCCESS)
        file.colour = {colour.r, colour.g, colour.b, 1};
    aiColor3D emissive;
    source.Get(AI_MATKEY_COLOR_EMISSIVE, emissive);
    file.material.emissive = {emissive.r, emissive.g, emissive.b};
    if (aiString name; source.GetTexture(aiTextureType_DIFFUSE, 0, &name) == aiReturn_SUCCESS && name.length > 0)
        file.material.baseColour.image = textures.imageNamed(name.C_Str());
    float opacity = 1;
    source.Get(AI_MATKEY_OPACITY, opacity);
    setOpacity(file, opacity, source.GetTextureCount(aiTextureType_OPACITY) > 0);
    return file;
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
    return primitive;
}

/// Adds the file's objects, which all lie directly under the root. `offset` is added to every position.
void addObjObjects(LevelParts& parts, const aiScene& scene, Vec3 offset) {
    const Eigen::Affine3d placement(Eigen::Translation3d(toEigen(offset)));
    const auto addMeshesOf = [&](const aiNode& node) {
        const std::string name = node.mName.C_Str();
        const std::size_t index = parts.skeleton.nodes.size() - 1;
        parts.objects.push_back({name == "defaultobject" ? "" : name, std::nullopt, false, {}, index});
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
            parts.uses.push_back({share(primitiveOf(*scene.mMeshes[mesh])),
                                  placement,
                                  parts.objects.size() - 1,
                                  {parts.addJoint(index, Eigen::Affine3d::Identity())}});
    };
    const aiNode& root = *scene.mRootNode;
    parts.skeleton.nodes.push_back({root.mName.C_Str(), std::nullopt, {offset}});
    addMeshesOf(root);
    for (const aiNode* node : std::span(root.mChildren, root.mNumChildren)) {
        parts.skeleton.nodes.push_back({node->mName.C_Str(), 0});
        addMeshesOf(*node);
    }
}

} // namespace

LevelParts readObjLevel(const std::string& path) {
    LevelParts parts;
    std::string text = readLevelBytes(path);
    const Vec3 offset = prepareObj(text);
    Assimp::Importer importer;
    importer.SetIOHandler(new ObjFileSystem(path, std::move(text), parts));
    const aiScene* scene = importer.ReadFile(path, aiProcess_Triangulate);
    if (scene == nullptr || scene->mRootNode == nullptr)
        throw Error(std::string("the file cannot be read: ") + importer.GetErrorString());
    TextureFiles textures(path, scene->mNumMaterials, parts);
    for (const aiMaterial* material : std::span(scene->mMaterials, scene->mNumMaterials))
        parts.materials.push_back(materialOf(*material, textures));
    addObjObjects(parts, *scene, offset);
    return parts;
}

} // namespace railwright
