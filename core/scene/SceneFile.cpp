#include "core/scene/SceneFile.h"

#include "core/base/Error.h"
#include "core/scene/Preflight.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>

#include <QFileInfo>
#include <QThread>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <mutex>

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
    Substitute(std::string path, QByteArray bytes) : m_path(std::move(path)), m_bytes(std::move(bytes)) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override {
        if (path != m_path)
            return DefaultIOSystem::Open(path, mode);
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(m_bytes.constData()),
                                          static_cast<std::size_t>(m_bytes.size()));
    }

private:
    std::string m_path;
    QByteArray m_bytes;
};

class Reader : public QThread {
public:
    explicit Reader(std::function<void()> read) : m_read(std::move(read)) {}

    /// Runs the thread to its end, and throws whatever the reading threw.
    void startAndWait() {
        start();
        wait();
        const std::scoped_lock lock(m_reading);
        if (m_fault)
            std::rethrow_exception(m_fault);
    }

private:
    void run() override {
        const std::scoped_lock lock(m_reading);
        try {
            m_read();
            m_fault = nullptr;
        } catch (...) {
            m_fault = std::current_exception();
        }
    }

    std::function<void()> m_read;
    std::mutex m_reading; ///< It shows ThreadSanitizer the order that `wait` keeps inside Qt.
    /// A thread that could not start has run out of memory.
    std::exception_ptr m_fault = std::make_exception_ptr(std::bad_alloc());
};

} // namespace

void withScene(const std::string& path, const SceneOptions& options, const std::function<void(const aiScene&)>& use) {
    QFile file(QString::fromStdString(path));
    const Preflight checked = preflight(file);
    const auto read = [&] {
        Assimp::Importer importer;
        importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, options.keepsPivots);
        if (!checked.substitute.isEmpty())
            importer.SetIOHandler(new Substitute(path, checked.substitute));
        const aiScene* scene = importer.ReadFile(path, options.steps);
        if (scene == nullptr || scene->mRootNode == nullptr)
            throw Error(options.whenUnreadable + importer.GetErrorString(), {}, path);
        use(*scene);
    };

    // assimp recurses for each level of nodes when it reads, searches and frees them.
    constexpr std::size_t bytesOfALevel = 4096;
    Reader reader(read);
    reader.setStackSize(static_cast<uint>((std::size_t{8} << 20U) + bytesOfALevel * checked.depth));
    reader.startAndWait();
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
