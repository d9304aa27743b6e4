#include "core/scene/LevelFile.h"

#include "core/base/Error.h"
#include "core/scene/Materials.h"
#include "core/scene/Preflight.h"
#include "core/scene/SceneFile.h"

#include <assimp/postprocess.h>

#include <QFileInfo>

#include <span>

namespace railwright {

namespace {

/// One use of one of the file's meshes.
struct Instance {
    const aiMesh* mesh = nullptr;
    Eigen::Affine3d transform;
    std::size_t object = 0;
};

std::vector<Instance> instancesOf(const aiScene& scene, const Eigen::Affine3d& space,
                                  std::vector<std::string>& objects) {
    std::vector<Instance> instances;
    std::vector<std::pair<const aiNode*, Eigen::Affine3d>> nodes{{scene.mRootNode, space}};
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        const auto [node, transform] = nodes[next];
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes))
            instances.push_back({scene.mMeshes[mesh], transform, objects.size()});
        if (const std::string name = node->mName.C_Str(); node->mNumMeshes > 0)
            objects.push_back(name == "defaultobject" ? "" : name);
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
            nodes.emplace_back(child, transform * transformOf(*child));
    }
    return instances;
}

Vec3 positionOf(const Instance& instance, unsigned vertex) {
    const aiVector3D& local = instance.mesh->mVertices[vertex];
    return fromEigen(instance.transform * Eigen::Vector3d(local.x, local.y, local.z));
}

/// A round number near the level's middle, which is the origin itself for most.
Vec3 originFor(const std::vector<Instance>& instances) {
    constexpr double step = 1024;
    Bounds bounds;
    for (const Instance& instance : instances)
        if (instance.mesh->mNumVertices > 0)
            bounds.add(positionOf(instance, 0));
    const Vec3 middle = bounds.centre();
    return std::isfinite(length(middle))
               ? Vec3{snapped(middle.x, step), snapped(middle.y, step), snapped(middle.z, step)}
               : Vec3{};
}

void addInstance(Mesh& mesh, const Instance& instance, const Material& material) {
    const aiMesh& source = *instance.mesh;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const Colour colour = material.colourWith({1, 1, 1, 1});
    const bool mirrored = instance.transform.linear().determinant() < 0;
    Bounds bounds = mesh.bounds;
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        mesh.addVertex(positionOf(instance, index),
                       source.HasVertexColors(0) ? material.colourWith(source.mColors[0][index]) : colour);
        mesh.vertices.back().object = static_cast<float>(instance.object);
        if (source.HasTextureCoords(0))
            mesh.vertices.back().uv = {source.mTextureCoords[0][index].x, source.mTextureCoords[0][index].y};
    }
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        const std::span corners(face.mIndices, face.mNumIndices);
        if (corners.size() != 3 || std::ranges::max(corners) >= source.mNumVertices)
            continue;
        mesh.triangles.push_back({first + corners[0], first + corners[1], first + corners[2]});
        if (mirrored) // Keeps the front of a face on the outside.
            std::swap(mesh.triangles.back()[1], mesh.triangles.back()[2]);
        const auto [a, b, c] = mesh.cornersOf(mesh.triangles.size() - 1);
        if (const Vec3 normal = cross(b - a, c - a); !std::isnormal(dot(normal, normal))) {
            mesh.triangles.pop_back();
            continue;
        }
        for (const Vec3 corner : {a, b, c})
            bounds.add(corner);
    }
    mesh.bounds = bounds; // Of the triangles alone, not of stray vertices.
}

Mesh meshOf(const aiScene& scene, const std::string& path) {
    Mesh mesh;
    const Materials materials = readMaterials(scene, path);
    const std::vector<Instance> instances = instancesOf(scene, rootTransformOf(scene, path), mesh.objects);
    mesh.origin = originFor(instances);
    std::size_t vertices = 0;
    std::size_t faces = 0;
    for (const Instance& instance : instances) {
        vertices += instance.mesh->mNumVertices;
        faces += instance.mesh->mNumFaces;
    }
    requireFewEnough(std::max(faces, vertices / 6), path);
    mesh.vertices.reserve(vertices);
    mesh.triangles.reserve(faces);
    for (std::size_t texture = 0; texture < materials.textures.size(); ++texture) {
        const auto first = static_cast<std::uint32_t>(mesh.triangles.size());
        for (const Instance& instance : instances)
            if (const Material& material = materials.list.at(instance.mesh->mMaterialIndex);
                material.texture == texture)
                addInstance(mesh, instance, material);
        if (const auto count = static_cast<std::uint32_t>(mesh.triangles.size()) - first; count > 0)
            mesh.batches.push_back({first, count, materials.textures[texture]});
    }
    return mesh;
}

} // namespace

bool isLevelFile(const std::string& path) {
    return std::ranges::find(levelSuffixes, suffixOf(path)) != levelSuffixes.end();
}

Mesh readLevel(const std::string& path) {
    if (!QFileInfo(QString::fromStdString(path)).isFile())
        throw Error("the level file is missing", {}, path);
    if (!isLevelFile(path))
        throw Error("a level must be a .gltf, .glb, .obj or .fbx file", {}, path);
    Mesh mesh;
    withScene(path, {.steps = aiProcess_Triangulate, .whenUnreadable = "the level cannot be read: "},
              [&](const aiScene& scene) { mesh = meshOf(scene, path); });
    if (mesh.triangles.empty())
        throw Error("the level has no triangles. It may be damaged or cut short", {}, path);
    return mesh;
}

} // namespace railwright
