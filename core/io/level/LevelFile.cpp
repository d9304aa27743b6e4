#include "core/io/level/LevelFile.h"

#include "core/base/Error.h"
#include "core/io/level/InputFile.h"
#include "core/io/level/fbx/FbxLevel.h"
#include "core/io/level/gltf/GltfFile.h"
#include "core/io/level/gltf/GltfLevel.h"
#include "core/io/level/obj/ObjLevel.h"

namespace railwright {

namespace {

LevelParts readParts(const std::string& path) {
    const std::string suffix = suffixOf(path);
    if (suffix == "obj")
        return readObjLevel(path);
    return suffix == "fbx" ? readFbxLevel(path) : readGltfLevel(path);
}

} // namespace

bool isLevelFile(const std::string& path) {
    return std::ranges::find(levelSuffixes, suffixOf(path)) != levelSuffixes.end();
}

Shared<Asset> readLevel(const std::string& path) {
    try {
        requireFile(path);
        if (!isLevelFile(path))
            throw Error("it must be a .gltf, .glb, .obj or .fbx file");
        LevelParts parts = readParts(path);
        parts.files.insert(parts.files.begin(), path);
        Shared<Asset> asset = buildAsset(std::move(parts));
        if (asset->models().empty())
            throw Error("the file has no triangles. It may be damaged or cut short");
        return asset;
    } catch (const Error& error) {
        throw error.in(path);
    }
}

bool hasSkin(const std::string& path) {
    try {
        if (suffixOf(path) == "fbx") // FBX calls the vertices that one bone moves a cluster.
            return readLevelBytes(path).find("Cluster") != std::string_view::npos;
        return suffixOf(path).starts_with("gl") && !GltfFile(path).document().skins.empty();
    } catch (const std::exception&) {
        return false;
    }
}

} // namespace railwright
