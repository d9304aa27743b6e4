#include "core/io/level/LevelFile.h"

#include "core/base/Error.h"
#include "core/io/level/AssimpLevel.h"
#include "core/io/level/MappedFile.h"
#include "core/io/level/gltf/GltfFile.h"
#include "core/io/level/gltf/GltfLevel.h"

#include <QFileInfo>

namespace railwright {

bool isLevelFile(const std::string& path) {
    return std::ranges::find(levelSuffixes, suffixOf(path)) != levelSuffixes.end();
}

Shared<Asset> readLevel(const std::string& path) {
    try {
        if (!QFileInfo(QString::fromStdString(path)).isFile())
            throw Error("the level file is missing");
        if (!isLevelFile(path))
            throw Error("a level must be a .gltf, .glb, .obj or .fbx file");
        const bool gltf = suffixOf(path).starts_with("gl");
        Shared<Asset> asset = buildAsset(gltf ? readGltfLevel(path) : readAssimpLevel(path));
        if (asset->models().empty())
            throw Error("the level has no triangles. It may be damaged or cut short");
        return asset;
    } catch (const Error& error) {
        throw error.in(path);
    }
}

bool hasSkin(const std::string& path) {
    try {
        if (suffixOf(path) == "fbx") // FBX calls the vertices that one bone moves a cluster.
            return MappedFile(path).text().find("Cluster") != std::string_view::npos;
        return suffixOf(path).starts_with("gl") && !GltfFile(path).document().skins.empty();
    } catch (const std::exception&) {
        return false;
    }
}

} // namespace railwright
