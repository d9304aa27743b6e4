#pragma once

#include "core/bake/Program.h"
#include "core/io/audio/Sound.h"
#include "widgets/workspace/FileWatch.h"
#include "widgets/workspace/Job.h"

namespace railwright {

/// Reads the project's levels, models and sounds off the GUI thread, and again whenever their files change.
class AssetLibrary : public QObject {
    Q_OBJECT

public:
    struct Status {
        bool loading = false;
        std::string error;
        bool operator==(const Status&) const = default;
    };

    AssetLibrary();

    /// Starts reading the files that are new in the project, and releases those that the project no longer has.
    void keep(const Project& project);

    /// The levels and models that have been read. If reading one again fails, it keeps its last good asset.
    [[nodiscard]] const LevelAssets& assets() const { return m_assets; }
    [[nodiscard]] const Sounds& sounds() const { return m_sounds; }
    [[nodiscard]] std::map<std::string, Status> statuses() const;

    /// The progress, from 0 to 1, of the read that is furthest behind.
    [[nodiscard]] double done() const;
    /// Cancels every read in progress. The error of each such level then says that reading was cancelled.
    void cancel();

Q_SIGNALS:
    void changed();
    /// A file could not be read, or a part of it cannot be shown.
    void failed(const QString& message);

private:
    struct Entry {
        Status status;
        QString stamp; ///< The file's size and modification time when reading began.
        Job job;
        bool isSound = false;
    };

    void read(const std::string& path);
    void finishReading(const std::string& path, const Shared<Asset>& asset, const Shared<Sound>& sound,
                       const std::string& error);
    void readChanged();

    std::map<std::string, Entry> m_entries;
    LevelAssets m_assets;
    Sounds m_sounds;

    bool m_collides = false;
    FileWatch m_watch;
};

} // namespace railwright
