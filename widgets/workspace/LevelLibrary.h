#pragma once

#include "core/bake/Program.h"
#include "widgets/workspace/FileWatch.h"
#include "widgets/workspace/Job.h"

namespace railwright {

/// Reads the project's levels off the GUI thread, and again whenever their files change.
class LevelLibrary : public QObject {
    Q_OBJECT

public:
    struct Status {
        bool loading = false;
        std::string error;
        bool operator==(const Status&) const = default;
    };

    LevelLibrary();

    /// Starts reading the levels that are new, and lets go of those that the project no longer has.
    void keep(const Project& project);

    /// A level that could not be read again keeps its last good model.
    [[nodiscard]] const LevelModels& models() const { return m_models; }
    [[nodiscard]] std::map<std::string, Status> statuses() const;

    /// The share done of the read that is furthest behind.
    [[nodiscard]] double done() const;
    /// Gives up every read in hand. Each of those levels then has that as its error.
    void cancel();

Q_SIGNALS:
    void changed();
    void failed(const QString& message);

private:
    struct Entry {
        Status status;
        QString stamp; ///< The file's size and time when reading began.
        Job job;
    };

    void read(const std::string& path);
    void finishReading(const std::string& path, const Shared<Model>& model, const std::string& error);
    void readChanged();

    std::map<std::string, Entry> m_entries;
    LevelModels m_models;

    bool m_collides = false;
    FileWatch m_watch;
};

} // namespace railwright
