#include "widgets/workspace/AssetLibrary.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/base/Words.h"
#include "core/document/Field.h"
#include "core/io/level/LevelFile.h"
#include "core/io/level/ReadLevels.h"
#include "widgets/controls/Text.h"

namespace railwright {

namespace {

struct LoadedFile {
    Shared<Asset> asset;
    Shared<Sound> sound;
    std::string error;
};

/// Reads a file, and also builds the data that would otherwise be built on the GUI thread when first needed.
LoadedFile load(const std::string& path, bool isSound, bool collides, const Progress& progress) {
    try {
        if (isSound)
            return {nullptr, share(readSound(path, progress))};
        progress.report(0.05);
        const Shared<Asset> asset = readLevel(path);
        progress.report(0.7);
        for (const auto& model : asset->models())
            model->drawMesh();
        progress.report(0.8);
        if (collides && !asset->stillModel().mesh().triangles.empty())
            asset->stillModel().sweepTree();
        return {asset};
    } catch (const Error& error) {
        return {.error = error.what()};
    } catch (const std::exception& error) {
        return {.error = Error(std::string("the file cannot be read: ") + error.what(), {}, path).what()};
    }
}

} // namespace

AssetLibrary::AssetLibrary() {
    connect(&m_watch, &FileWatch::changed, this, &AssetLibrary::readChanged);
}

void AssetLibrary::keep(const Project& project) {
    m_collides = needsLevels(project);
    std::map<std::string, bool> isSound;
    for (const std::string& path : soundFilesOf(project))
        isSound[path] = true;
    for (const std::string& path : geometryFilesOf(project))
        isSound[path] = false;
    const auto unwanted = [&](const auto& entry) { return !isSound.contains(entry.first); };
    std::erase_if(m_entries, unwanted);
    std::erase_if(m_assets, unwanted);
    std::erase_if(m_sounds, unwanted);
    for (const auto& [path, sound] : isSound) {
        if (!m_entries.contains(path)) {
            m_entries[path].isSound = sound;
            read(path);
        }
    }
}

std::map<std::string, AssetLibrary::Status> AssetLibrary::statuses() const {
    std::map<std::string, Status> statuses;
    for (const auto& [path, entry] : m_entries)
        statuses[path] = entry.status;
    return statuses;
}

double AssetLibrary::done() const {
    double least = 1;
    for (const auto& [path, entry] : m_entries)
        least = entry.status.loading ? std::min(least, entry.job.done()) : least;
    return least;
}

void AssetLibrary::cancel() {
    for (auto& [path, entry] : m_entries) {
        if (entry.status.loading) {
            entry.job.cancel();
            entry.status = {false,
                            Error("reading it was cancelled. Open the project again to read it", {}, path).what()};
        }
    }
    Q_EMIT changed();
}

void AssetLibrary::read(const std::string& path) {
    Entry& entry = m_entries[path];
    entry.status = {.loading = true};
    entry.stamp = stampOf(path);
    m_watch.watch(qs(path));
    entry.job.start([this, path, isSound = entry.isSound, collides = m_collides](const Progress& progress) {
        return [this, path, outcome = load(path, isSound, collides, progress)] {
            finishReading(path, outcome.asset, outcome.sound, outcome.error);
        };
    });
}

void AssetLibrary::finishReading(const std::string& path, const Shared<Asset>& asset, const Shared<Sound>& sound,
                                 const std::string& error) {
    Entry& entry = m_entries.at(path);
    entry.status = {false, error};
    if (sound)
        m_sounds[path] = sound;
    if (asset) {
        m_assets[path] = asset;
        entry.job.start([asset](const Progress&) {
            for (const auto& model : asset->models())
                model->sweepTree(); // Build the sweep tree in advance, in case collision is switched on.
            return [] {};
        });
    }
    Q_EMIT changed();
    if (!error.empty())
        Q_EMIT failed(qs(error));
    else if (const std::vector<std::string> warnings = asset ? warningsOf({{path, asset}}) : Names(); !warnings.empty())
        Q_EMIT failed(qs(summaryOf(warnings)));
}

void AssetLibrary::readChanged() {
    for (const auto& [path, entry] : m_entries) {
        if (stampOf(path) != entry.stamp) {
            read(path);
            Q_EMIT changed();
        }
    }
}

} // namespace railwright
