// Opening a project's file, together with the libraries that it leads to.

#include "core/base/Error.h"
#include "core/base/Words.h"
#include "core/document/Libraries.h"
#include "core/document/Limits.h"
#include "core/io/Files.h"
#include "core/io/audio/Soundtrack.h"
#include "core/io/project/ProjectFile.h"

#include <QFileInfo>

#include <fmt/format.h>
#include <map>

namespace railwright {

namespace {

constexpr std::size_t mostLibraries = 100;

/// Reads each library once, however many others lead to it.
class LibraryReader {
public:
    /// `path` is the file of the project that is being opened, or empty.
    explicit LibraryReader(const std::string& path) : m_reading{realPathOf(path)} {}

    Project withLibraries(Project project) {
        for (Shared<Library>& library : project.libraries) {
            Library copy = *library;
            copy.file = fileAt(realPathOf(copy.path));
            library = share(std::move(copy));
        }
        return withBorrowedThings(std::move(project));
    }

private:
    static std::string realPathOf(const std::string& path) {
        const QString real = QFileInfo(QString::fromStdString(path)).canonicalFilePath();
        return real.isEmpty() ? path : real.toStdString();
    }

    Shared<LibraryFile> fileAt(const std::string& path) {
        if (const auto first = std::ranges::find(m_reading, path); first != m_reading.end()) {
            Names circle;
            std::transform(first, m_reading.end(), std::back_inserter(circle), fileNameOf);
            const std::string words = joined(circle, " uses ") + " uses " + fileNameOf(path);
            return share(LibraryFile{{}, "the libraries go in a circle: " + words, {path}});
        }
        if (m_files.size() >= mostLibraries && !m_files.contains(path))
            return share(LibraryFile{{}, fmt::format("it is over the limit of {} libraries", mostLibraries), {path}});
        Shared<LibraryFile>& file = m_files[path];
        if (!file) {
            m_reading.push_back(path);
            file = share(read(path));
            m_reading.pop_back();
        }
        return file;
    }

    LibraryFile read(const std::string& path) {
        LibraryFile file{.paths = {path}};
        try {
            Project project = withSoundsMeasured(withLibraries(parseProject(readProjectFile(path), folderOf(path))));
            std::ranges::copy(libraryFilesOf(project), std::back_inserter(file.paths));
            requireLibraries(project);
            file.project = std::move(project);
        } catch (const Error& error) {
            file.problem = error.in({}).what();
        }
        return file;
    }

    Names m_reading; ///< The files that are being read, each a library of the one before.
    std::map<std::string, Shared<LibraryFile>> m_files;
};

} // namespace

std::string readProjectFile(const std::string& path) {
    return readFile(path, mostProjectMegabytes);
}

Project withLibrariesRead(Project project, const std::string& path) {
    if (project.libraries.empty())
        return project;
    try {
        Project whole = LibraryReader(path).withLibraries(project);
        requireWithinLimits(whole);
        return whole;
    } catch (const Error& error) {
        // The files are sound one by one, but not together. The project must still open, so that it can be mended.
        for (const Shared<Library>& library : List<Library>(project.libraries))
            update(project.libraries, library->id,
                   [&](Library& changed) { changed.file = share(LibraryFile{{}, error.what(), {library->path}}); });
        return withBorrowedThings(std::move(project));
    }
}

Project openProject(const std::string& path, std::string_view text) {
    try {
        return withSoundsMeasured(withLibrariesRead(parseProject(text, folderOf(path)), path));
    } catch (const Error& error) {
        throw error.in(path);
    }
}

Project openProject(const std::string& path) {
    Project project = openProject(path, readProjectFile(path));
    try {
        requireLibraries(project);
    } catch (const Error& error) {
        throw error.in(path);
    }
    return project;
}

} // namespace railwright
