#include "widgets/workspace/LevelLibrary.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/scene/LevelFile.h"
#include "widgets/controls/Text.h"

#include <QDateTime>
#include <QFileInfo>

namespace railwright {

namespace {

struct LoadedLevel {
    Shared<Model> model;
    std::string error;
};

/// With all that would otherwise be made on the GUI thread, when first wanted.
LoadedLevel load(const std::string& path, bool collides, const Progress& progress) {
    try {
        progress.reach(0.05);
        Mesh mesh = readLevel(path);
        progress.reach(0.35);
        const auto model = std::make_shared<const Model>(std::move(mesh));
        progress.reach(0.7);
        model->coarse();
        progress.reach(0.8);
        if (collides)
            model->sweepTree();
        return {model};
    } catch (const Error& error) {
        return {nullptr, error.what()};
    } catch (const std::exception& error) {
        return {nullptr, Error(std::string("the level cannot be read: ") + error.what(), {}, path).what()};
    }
}

QString stampOf(const std::string& path) {
    const QFileInfo file(qs(path));
    return file.exists() ? QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) : QString();
}

} // namespace

LevelLibrary::LevelLibrary() {
    connect(&m_watch, &FileWatch::stirred, this, &LevelLibrary::readChanged);
}

void LevelLibrary::keep(const Project& project) {
    const List<Level>& levels = project.levels;
    m_collides = needsLevels(project);
    const auto unwanted = [&](const auto& entry) {
        return std::ranges::find(levels, entry.first, &Level::path) == levels.end();
    };
    std::erase_if(m_entries, unwanted);
    std::erase_if(m_models, unwanted);
    for (const auto& level : levels)
        if (!m_entries.contains(level->path))
            read(level->path);
}

std::map<std::string, LevelLibrary::Status> LevelLibrary::statuses() const {
    std::map<std::string, Status> statuses;
    for (const auto& [path, entry] : m_entries)
        statuses[path] = entry.status;
    return statuses;
}

double LevelLibrary::done() const {
    double least = 1;
    for (const auto& [path, entry] : m_entries)
        least = entry.status.loading ? std::min(least, entry.job.done()) : least;
    return least;
}

void LevelLibrary::cancel() {
    for (auto& [path, entry] : m_entries) {
        if (entry.status.loading) {
            entry.job.cancel();
            entry.status = {false,
                            Error("reading it was cancelled. Open the project again to read it", {}, path).what()};
        }
    }
    Q_EMIT changed();
}

void LevelLibrary::read(const std::string& path) {
    Entry& entry = m_entries[path];
    entry.status = {.loading = true};
    entry.stamp = stampOf(path);
    m_watch.watch(qs(path));
    entry.job.start([this, path, collides = m_collides](const Progress& progress) {
        return [this, path, outcome = load(path, collides, progress)] {
            finishReading(path, outcome.model, outcome.error);
        };
    });
}

void LevelLibrary::finishReading(const std::string& path, const Shared<Model>& model, const std::string& error) {
    Entry& entry = m_entries.at(path);
    entry.status = {false, error};
    if (model) {
        m_models[path] = model;
        entry.job.start([model](const Progress&) {
            model->sweepTree(); // Ready for when collision is switched on.
            return [] {};
        });
    }
    Q_EMIT changed();
    if (!model)
        Q_EMIT failed(qs(error));
}

void LevelLibrary::readChanged() {
    for (const auto& [path, entry] : m_entries) {
        if (stampOf(path) != entry.stamp) {
            read(path);
            Q_EMIT changed();
        }
    }
}

} // namespace railwright
