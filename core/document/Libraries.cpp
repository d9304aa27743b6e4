#include "core/document/Libraries.h"

#include "core/base/Error.h"
#include "core/document/Cast.h"
#include "core/document/Inheritance.h"
#include "core/document/Values.h"

#include <fmt/format.h>

namespace railwright {

namespace {

constexpr const char* unread = "it has not been read";

/// The file that each name is from, which is empty for the project's own. Rails are listed too.
using Origins = std::map<std::pair<Kind, std::string>, std::string>;

std::string ownerCalled(const std::string& library) {
    return library.empty() ? "this project" : '"' + fileNameOf(library) + '"';
}

/// Returns the things that a library lends, each marked with the file that it is from.
Project loansOf(const Library& library) {
    const Project& source = library.file->project;
    std::set<std::string> rails;
    Project loans;
    const auto lend = [&]<class T>(T thing) {
        thing.library = thing.isBorrowed() ? thing.library : library.file->paths.front();
        thing.hidden = false;
        thing.locked = T::kind != Kind::Subject;
        mapReferences(thing, [&](Kind kind, const std::string& name) {
            return kind == Kind::Rail ? *rails.insert(name).first : name;
        });
        append(loans, std::move(thing));
    };
    for (const auto& subject : source.subjects)
        lend(*subject);
    for (const auto& camera : source.cameras)
        lend(*camera);
    // A sequence must play as it does in its own file, however this project stages its subjects.
    // Its places are in another level.
    for (const auto& sequence : source.sequences) {
        Sequence lent = withOwnCast(*sequence, source);
        lent.places.clear();
        lend(std::move(lent));
    }
    // A waiver has no name, so it gets one by which to be borrowed once.
    for (const auto& waiver : source.waivers) {
        Waiver named = *waiver;
        named.name =
            waiver->isBorrowed() ? waiver->name : fmt::format("{} {}", library.file->paths.front(), waiver->id);
        if (find(source.sequences, waiver->take) && !comesOfLevel(waiver->rule))
            lend(std::move(named));
    }
    for (const auto& rail : source.rails)
        if (rails.contains(rail->name))
            lend(*rail);
    return loans;
}

/// Returns the problem with a name that would come from two places. That is none for a rail, unless the project's own
/// things use the name, and could then mean either library's rail.
std::string clashOf(const Project& loans, const Origins& origins, const Project& own) {
    std::string clash;
    forEachThing(loans, [&](const auto& thing) {
        const auto other = origins.find({namesSharedBy(thing.kind), thing.name});
        if (!clash.empty() || other == origins.end() || other->second == thing.library)
            return;
        if (thing.kind != Kind::Rail || (!other->second.empty() && referencesTo(own, Kind::Rail, thing.name) > 0))
            clash = fmt::format(R"(its {} "{}" has a name that {} has too. Rename one of them)", nounFor(thing.kind),
                                thing.name, ownerCalled(other->second));
    });
    return clash;
}

/// A rail is only a part of what is borrowed, so one whose name is taken gets its library's name as well.
void qualifyRails(Project& loans, const Origins& origins) {
    for (const Shared<Rail>& rail : List<Rail>(loans.rails)) {
        const auto isTaken = [&](const std::string& name) {
            const auto other = origins.find({Kind::Rail, name});
            return other != origins.end() ? other->second != rail->library
                                          : name != rail->name && find(loans.rails, name);
        };
        std::string name = rail->name;
        while (isTaken(name))
            name += fmt::format(" ({})", fileNameOf(rail->library));
        if (name != rail->name) {
            update(loans.rails, rail->id, [&](Rail& changed) { changed.name = name; });
            redirect(loans, Kind::Rail, rail->name, name);
        }
    }
}

/// Gives a library's subjects the staging that the project has for them, and its sequences their places. Returns what
/// is wrong with those, if anything.
std::string restage(Project& loans, const Library& library) {
    std::string problem;
    for (const CastMember& member : library.cast) {
        if (const Shared<Subject> subject = find(loans.subjects, member.subject))
            update(loans.subjects, subject->id, [&](Subject& changed) { changed.staging() = member; });
        else
            problem = fmt::format("this project stages \"{}\", whom the library does not have", member.subject);
    }
    std::map<std::string, std::vector<Place>> places;
    for (const LibraryPlace& place : library.places)
        places[place.sequence].push_back(place);
    for (const auto& entry : places) {
        if (const Shared<Sequence> sequence = find(loans.sequences, entry.first))
            update(loans.sequences, sequence->id, [&](Sequence& changed) { changed.places = entry.second; });
        else
            problem = fmt::format("this project has places for \"{}\", which the library does not have", entry.first);
    }
    return problem;
}

template <class T>
void borrow(Project& project, T thing, const Project& earlier) {
    const Shared<T> was = find(listOf<T>(earlier), thing.name);
    const bool known = was && was->library == thing.library;
    thing.id = known ? was->id : ++project.lastId;
    List<T>& list = listOf<T>(project);
    const auto place = std::ranges::lower_bound(list, thing.id, {}, &T::id);
    list.insert(place, known && sameContent(*was, thing) ? was : share(std::move(thing)));
}

void noteStaging(Project& project, const Subject& subject) {
    const auto lends = [&](const Shared<Library>& library) {
        return library->file && find(library->file->project.subjects, subject.name);
    };
    // The staging goes where it is already, if it is anywhere.
    auto lender = std::ranges::find_if(project.libraries, [&](const Shared<Library>& library) {
        return std::ranges::count(library->cast, subject.name, &CastMember::subject) > 0;
    });
    if (lender == project.libraries.end())
        lender = std::ranges::find_if(project.libraries, lends);
    if (lender == project.libraries.end())
        return;
    update(project.libraries, (*lender)->id, [&](Library& library) {
        std::erase_if(library.cast, [&](const CastMember& member) { return member.subject == subject.name; });
        library.cast.push_back({subject.staging(), subject.name});
    });
}

/// Keeps a borrowed sequence's places with the first library that lends it.
void notePlaces(Project& project, const Sequence& sequence) {
    bool isNoted = false;
    for (const Shared<Library>& before : List<Library>(project.libraries)) {
        update(project.libraries, before->id, [&](Library& library) {
            std::erase_if(library.places, [&](const LibraryPlace& place) { return place.sequence == sequence.name; });
            if (library.file && find(library.file->project.sequences, sequence.name) && !std::exchange(isNoted, true))
                for (const Place& place : sequence.places)
                    library.places.push_back({place, sequence.name});
        });
    }
}

/// What the user selects to reach a subject's staging: the subject, or the library if that has lost the subject.
Ref holderOf(const CastMember& member, const Library& library, const Project& project) {
    const Shared<Subject> subject = find(project.subjects, member.subject);
    return subject && subject->isBorrowed() ? refTo(*subject) : refTo(library);
}

/// Whether a place is for a sequence that the library has lost. It is reached by selecting the library.
bool isOrphan(const LibraryPlace& place, const Project& project) {
    const Shared<Sequence> sequence = find(project.sequences, place.sequence);
    return !sequence || !sequence->isBorrowed();
}

/// Whether an edit has left a borrowed thing as it was, in all that the project may not change.
template <class T>
bool isAsBorrowed(const Shared<T>& now, const Shared<T>& was) {
    if (now == was || !now)
        return now == was;
    if constexpr (T::kind == Kind::Subject) {
        Subject unmoved = *now;
        unmoved.staging() = was->staging();
        return sameContent(unmoved, *was);
    } else if constexpr (T::kind == Kind::Sequence) {
        Sequence unplaced = *now;
        unplaced.places = was->places;
        return sameContent(unplaced, *was);
    } else {
        return sameContent(*now, *was);
    }
}

void refuseChangesToBorrowedThings(const Project& edited, const Project& before) {
    const bool lostALibrary = edited.libraries.size() < before.libraries.size();
    forEachList(before, [&]<class T>(const List<T>& list) {
        for (const Shared<T>& was : list) {
            const Shared<T> now = was->isBorrowed() ? find(listOf<T>(edited), was->id) : was;
            if (!isAsBorrowed(now, was) && (now || !lostALibrary))
                throw Error(fmt::format("The {} \"{}\" is from the library {}. Open the library to change it{}.",
                                        nounFor(T::kind), was->name, ownerCalled(was->library),
                                        T::kind == Kind::Camera ? ", or add a camera like it" : ""));
        }
    });
}

} // namespace

Project withBorrowedThings(Project project) {
    const Project earlier = project;
    forEachList(project,
                [](auto& list) { std::erase_if(list, [](const auto& thing) { return thing->isBorrowed(); }); });
    Origins origins;
    forEachThing(project, [&](const auto& thing) { origins[{namesSharedBy(thing.kind), thing.name}]; });
    Project borrowed;
    std::map<Id, std::string> problems;
    for (const Shared<Library>& library : earlier.libraries) {
        std::string& problem = problems[library->id] = library->file ? library->file->problem : unread;
        Project loans = problem.empty() ? loansOf(*library) : Project();
        problem = problem.empty() ? clashOf(loans, origins, project) : problem;
        if (!problem.empty())
            continue;
        qualifyRails(loans, origins);
        // Two libraries may both lead to a third, whose things are then borrowed once.
        forEachThing(loans, [&](const auto& thing) {
            if (origins.try_emplace({namesSharedBy(thing.kind), thing.name}, thing.library).second)
                append(borrowed, thing);
        });
    }
    for (const Shared<Library>& library : earlier.libraries) {
        const std::string misplaced = restage(borrowed, *library);
        if (const std::string& problem = problems[library->id].empty() ? misplaced : problems[library->id];
            problem != library->problem)
            update(project.libraries, library->id, [&](Library& changed) { changed.problem = problem; });
    }
    forEachThing(borrowed, [&](const auto& thing) { borrow(project, thing, earlier); });
    return withInheritance(std::move(project));
}

Project withSharingSettled(Project edited, const Project& before) {
    if (!before.libraries.empty())
        refuseChangesToBorrowedThings(edited, before);
    for (const Shared<Subject>& was : before.subjects)
        if (const Shared<Subject> now = was->isBorrowed() ? find(edited.subjects, was->id) : nullptr;
            now && now->staging() != was->staging())
            noteStaging(edited, *now);
    for (const Shared<Sequence>& was : before.sequences)
        if (const Shared<Sequence> now = was->isBorrowed() ? find(edited.sequences, was->id) : nullptr;
            now && now->places != was->places)
            notePlaces(edited, *now);
    edited = withInheritance(std::move(edited), before);
    const bool mayLendOtherwise =
        edited.libraries != before.libraries ||
        std::ranges::any_of(edited.libraries, [](const auto& library) { return !library->problem.empty(); });
    return mayLendOtherwise ? withBorrowedThings(std::move(edited)) : edited;
}

bool hasLibraryStaging(const Project& project, const Selection& selection) {
    return std::ranges::any_of(project.libraries, [&](const Shared<Library>& library) {
        const auto isSelected = [&](const CastMember& member) {
            return selection.contains(holderOf(member, *library, project));
        };
        const auto isLost = [&](const LibraryPlace& place) { return isOrphan(place, project); };
        return library->file && library->file->problem.empty() &&
               (std::ranges::any_of(library->cast, isSelected) ||
                (selection.contains(refTo(*library)) && std::ranges::any_of(library->places, isLost)));
    });
}

Edit dropLibraryStaging(const Project& project, const Selection& selection) {
    Edit edit{"Use the library's staging", unstaged(project), selection};
    for (const Shared<Library>& library : project.libraries)
        update(edit.project.libraries, library->id, [&](Library& changed) {
            std::erase_if(changed.cast, [&](const CastMember& member) {
                return selection.contains(holderOf(member, *library, project));
            });
            if (selection.contains(refTo(*library)))
                std::erase_if(changed.places, [&](const LibraryPlace& place) { return isOrphan(place, project); });
        });
    return edit;
}

void requireLibraries(const Project& project) {
    for (const auto& library : project.libraries)
        if (!library->file || !library->problem.empty())
            throw Error(fmt::format("library \"{}\": {}", library->path, library->file ? library->problem : unread));
}

} // namespace railwright
