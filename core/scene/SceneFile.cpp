#include "core/scene/SceneFile.h"

#include "core/scene/Preflight.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>

#include <QFileInfo>

namespace railwright {

namespace {

/// From an FBX file's own unit and axes, which assimp reports but does not apply.
Eigen::Affine3d fbxSpace(const aiScene& scene) {
    const auto number = [&](const std::string& key, auto otherwise) {
        if (scene.mMetaData != nullptr)
            scene.mMetaData->Get(key, otherwise);
        return otherwise;
    };
    Eigen::Matrix3d axes = Eigen::Matrix3d::Zero();
    int row = 0;
    for (const std::string axis : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        axes(row, std::clamp(number(axis, row), 0, 2)) = number(axis + "Sign", 1) < 0 ? -1 : 1;
        ++row;
    }
    const double centimetresInUnit = number("UnitScaleFactor", 1.0F);
    return Eigen::Affine3d(axes * centimetresInUnit / 100);
}

/// The disk, but with other bytes for one file.
class Substitute : public Assimp::DefaultIOSystem {
public:
    Substitute(std::string path, std::string bytes) : m_path(std::move(path)), m_bytes(std::move(bytes)) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override {
        if (path != m_path)
            return DefaultIOSystem::Open(path, mode);
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(m_bytes.data()), m_bytes.size());
    }

private:
    std::string m_path;
    std::string m_bytes;
};

} // namespace

const aiScene* readScene(Assimp::Importer& importer, const std::string& path, unsigned flags) {
    if (std::string bytes = preflight(path); !bytes.empty())
        importer.SetIOHandler(new Substitute(path, std::move(bytes)));
    const aiScene* scene = importer.ReadFile(path, flags);
    return scene != nullptr && scene->mRootNode != nullptr ? scene : nullptr;
}

Eigen::Affine3d transformOf(const aiNode& node) {
    const Eigen::Map<const Eigen::Matrix<float, 4, 4, Eigen::RowMajor>> matrix(&node.mTransformation.a1);
    return Eigen::Affine3d(matrix.cast<double>());
}

Eigen::Affine3d rootTransformOf(const aiScene& scene, const std::string& path) {
    return suffixOf(path) == "fbx" ? fbxSpace(scene) : transformOf(*scene.mRootNode);
}

std::string suffixOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).suffix().toLower().toStdString();
}

} // namespace railwright
