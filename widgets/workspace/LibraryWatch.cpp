#include "widgets/workspace/LibraryWatch.h"

#include "core/base/Error.h"
#include "core/document/Libraries.h"
#include "core/io/project/ProjectFile.h"
#include "widgets/controls/Text.h"

#include <QTimer>

namespace railwright {

LibraryWatch::LibraryWatch() {
    connect(&m_watch, &FileWatch::changed, this, [this] {
        if (std::ranges::all_of(m_stamps, [](const auto& file) { return stampOf(file.first) == file.second; }))
            return;
        m_current.clear();
        Q_EMIT changed();
    });
}

void LibraryWatch::trust(const Project& project) {
    m_current.clear();
    m_stamps.clear();
    for (const auto& library : project.libraries)
        if (library->file)
            m_current[library->path] = library->file;
    for (const std::string& path : libraryFilesOf(project)) {
        m_stamps[path] = stampOf(path);
        m_watch.watch(qs(path));
    }
    try {
        requireLibraries(project);
    } catch (const Error& error) {
        Q_EMIT failed(capitalised(qs(error.what())) + '.');
    }
}

void LibraryWatch::noteSounds(const Project& project, const SoundLengths& lengths) {
    const auto isStale = [&](const Cue& line) {
        const auto length = lengths.find(line.sound);
        return length != lengths.end() && !line.fits(length->second);
    };
    const bool anyIs = std::ranges::any_of(project.sequences, [&](const Shared<Sequence>& sequence) {
        return sequence->isBorrowed() && std::ranges::any_of(sequence->cues, isStale);
    });
    if (anyIs && std::exchange(m_soundLengths, lengths) != lengths) {
        m_current.clear();
        QTimer::singleShot(0, this, &LibraryWatch::changed);
    }
}

void LibraryWatch::refresh(History& history, const QString& path) {
    const auto isCurrent = [&](const Shared<Library>& library) {
        const auto known = m_current.find(library->path);
        return known != m_current.end() && known->second == library->file;
    };
    if (history.pending() || std::ranges::all_of(history.stored().libraries, isCurrent))
        return;
    history.amend(withLibrariesRead(history.stored(), path.toStdString()));
    trust(history.stored());
}

} // namespace railwright
