#include "core/io/level/AssimpFile.h"

#include "core/base/Error.h"
#include "core/io/level/MappedFile.h"
#include "core/io/level/ObjText.h"
#include "core/io/level/fbx/FbxRecords.h"

#include <QThread>
#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <mutex>

namespace railwright {

namespace {

/// A file system for assimp that reads from the disk, except for one file whose bytes are supplied from memory.
class SubstituteFileSystem : public Assimp::DefaultIOSystem {
public:
    SubstituteFileSystem(std::string path, QByteArray bytes) : m_path(std::move(path)), m_bytes(std::move(bytes)) {}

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

class ReadingThread : public QThread {
public:
    explicit ReadingThread(std::function<void()> read) : m_read(std::move(read)) {}

    /// Runs the thread to its end, and rethrows any exception that the reading threw.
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
    std::mutex m_reading; ///< This mutex shows ThreadSanitizer the ordering that `wait` already guarantees inside Qt.
    /// The exception from the reading, if any. The initial value is thrown if the thread never runs, because a thread
    /// that cannot start has run out of memory.
    std::exception_ptr m_fault = std::make_exception_ptr(std::bad_alloc());
};

} // namespace

void withAssimpScene(const std::string& path, const std::function<void(const aiScene&, Vec3)>& use) {
    const MappedFile file(path);
    const bool fbx = suffixOf(path) == "fbx";
    const std::size_t depth = fbx ? FbxRecords(file.text()).depth() : 0;
    const ObjText obj = fbx ? ObjText() : prepareObj(file.bytes());
    ReadingThread reader([&] {
        Assimp::Importer importer;
        if (!fbx)
            importer.SetIOHandler(new SubstituteFileSystem(path, obj.bytes));
        const aiScene* scene = importer.ReadFile(path, aiProcess_Triangulate);
        if (scene == nullptr || scene->mRootNode == nullptr)
            throw Error(std::string("the level cannot be read: ") + importer.GetErrorString());
        use(*scene, obj.offset);
    });
    // assimp recurses for each level of nodes when it reads, searches and frees them.
    constexpr std::size_t bytesOfALevel = 4096;
    reader.setStackSize(static_cast<uint>((std::size_t{8} << 20U) + bytesOfALevel * depth));
    reader.startAndWait();
}

} // namespace railwright
