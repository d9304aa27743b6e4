#include "core/io/project/MoveToLibrary.h"

#include "core/base/Error.h"
#include "core/document/Cast.h"
#include "core/document/CopiedParts.h"
#include "core/document/Libraries.h"
#include "core/document/Values.h"
#include "core/io/Files.h"
#include "core/io/project/Outputs.h"
#include "core/io/project/ProjectFile.h"

#include <fmt/format.h>

namespace railwright {

namespace {

/// Returns the id of the project's library at a path, which is added if the project lacks it.
Id libraryAt(Project& project, const std::string& path) {
    for (const auto& library : project.libraries)
        if (library->path == path || isSameFile(library->path, path))
            return library->id;
    Library library;
    library.path = path;
    return append(project, std::move(library)).id;
}

/// Returns the things that a selection needs to be played, with the selection. A subject needs nothing, because its
/// staging stays with the project.
Project thingsToMove(Project project, const Selection& selection) {
    for (Shared<Sequence>& sequence : project.sequences)
        sequence = share(withOwnCast(*sequence, project));
    for (const Shared<Subject>& subject : List<Subject>(project.subjects))
        update(project.subjects, subject->id, [](Subject& changed) { changed.staging() = {}; });
    CopiedParts copied = copy(project, selection);
    forEachThing(copied.needs, [&](const auto& thing) { append(copied.things, thing); });
    return copied.things;
}

/// Throws an Error unless a project could borrow from its library `id`, if that file held `shared`.
void requireUsable(Project project, Id id, const Project& shared, const std::string& library) {
    try {
        requireLibraries(shared);
        update(project.libraries, id, [&](Library& entry) {
            entry.file = share(LibraryFile{shared, {}, entry.file ? entry.file->paths : Names{entry.path}});
        });
        requireLibraries(withBorrowedThings(std::move(project)));
    } catch (const Error& error) {
        throw Error(fmt::format("cannot take them, so nothing was moved: {}.", error.what()), {}, library);
    }
}

/// A sequence's places are in the level, and stay with it.
template <class T>
T withoutPlaces(T thing) {
    if constexpr (T::kind == Kind::Sequence)
        thing.places.clear();
    return thing;
}

} // namespace

Edit addLibrary(Project project, const std::string& path, const std::string& library) {
    project = unstaged(std::move(project));
    const Id id = libraryAt(project, wholePathOf(library));
    project = withLibrariesRead(std::move(project), path);
    if (const std::string& problem = find(project.libraries, id)->problem; !problem.empty())
        throw Error(problem + '.', {}, library);
    return {"Add library", std::move(project), {{Kind::Library, id}}};
}

Edit moveToLibrary(const Project& project, const std::string& path, const Selection& selection,
                   const std::string& library) {
    if (isSameFile(path, library))
        throw Error("is this project. Choose another file for the library.", {}, library);
    requireEnding(library, {"railwright"});
    Project rest = unstaged(project);
    Project shared = isFile(library) ? openProject(library) : Project{project.settings};
    if (!isFile(library)) {
        Settings settings = *shared.settings;
        settings.exporting = {};
        shared.settings = share(std::move(settings));
    }
    const Id id = libraryAt(rest, wholePathOf(library));
    forEachThing(thingsToMove(rest, selection), [&]<class T>(const T& thing) {
        if (T::kind == Kind::Waiver) { // The project keeps its own, because not every waiver is lent.
            append(shared, thing);
            return;
        }
        const Shared<T> own = find(listOf<T>(rest), thing.name);
        if (own->isBorrowed()) {
            if (!isSameFile(own->library, library))
                libraryAt(shared, own->library);
            return;
        }
        if (freeName(shared, T::kind, thing.name) != thing.name)
            throw Error(fmt::format("already has something called \"{}\". Rename one of them.", thing.name), {},
                        library);
        append(shared, withoutPlaces(thing));
        std::erase(listOf<T>(rest), own);
        if constexpr (T::kind == Kind::Subject) {
            if (own->staging() != Staging())
                update(rest.libraries, id, [&](Library& entry) { entry.cast.push_back({own->staging(), own->name}); });
        } else if constexpr (T::kind == Kind::Sequence) {
            update(rest.libraries, id, [&](Library& entry) {
                for (const Place& place : own->places)
                    entry.places.push_back({place, own->name});
            });
        }
    });
    requireUsable(rest, id, withLibrariesRead(shared, library), library);
    saveProject(shared, library);
    return {"Move to library", withLibrariesRead(std::move(rest), path), {{Kind::Library, id}}};
}

} // namespace railwright
