#include "widgets/workspace/LibraryWatch.h"

#include "core/base/Error.h"
#include "core/document/Libraries.h"
#include "core/io/project/ProjectFile.h"
#include "widgets/controls/Text.h"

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
