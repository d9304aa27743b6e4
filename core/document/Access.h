#pragma once

// Reaching the parts of a project without caring which kind they are.

#include "core/document/Project.h"

#include <compare>
#include <set>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace railwright {

/// Points at one part of a project. A point, target, shot or event goes by the id of the thing that owns it.
struct Ref {
    Kind kind = Kind::Settings;
    Id id = 0;
    std::size_t index = 0; ///< Which point, shot or event.

    auto operator<=>(const Ref&) const = default;
};

/// Ordered, so the points of one rail stand together and in the rail's order.
using Selection = std::set<Ref>;

template <class T>
[[nodiscard]] Ref refTo(const T& thing) {
    return {T::kind, thing.id};
}

[[nodiscard]] inline Ref pointOf(Id rail, std::size_t index) {
    return {Kind::Point, rail, index};
}

/// The thing that a part belongs to; for a thing, itself.
[[nodiscard]] inline Ref ownerOf(Ref ref) {
    if (ref.kind == Kind::Point)
        return {Kind::Rail, ref.id};
    if (ref.kind == Kind::Shot || ref.kind == Kind::Event)
        return {Kind::Sequence, ref.id};
    return ref.kind == Kind::Target ? Ref{Kind::Camera, ref.id} : ref;
}

/// The project's lists in the file's order, in which a thing comes after whatever it can refer to.
template <class P>
[[nodiscard]] auto listsOf(P& project) {
    return std::tie(project.levels, project.props, project.rails, project.subjects, project.cameras, project.sequences,
                    project.waivers);
}

template <class T, class P>
[[nodiscard]] auto& listOf(P& project) {
    return std::get<std::conditional_t<std::is_const_v<P>, const List<T>&, List<T>&>>(listsOf(project));
}

template <class P, class Function>
void forEachList(P& project, const Function& function) {
    std::apply([&](auto&... lists) { (function(lists), ...); }, listsOf(project));
}

/// Calls `function` with each list of parts that a thing owns: a rail's points, a sequence's shots and events.
template <class T, class Function>
void forEachPartList(T& thing, const Function& function) {
    if constexpr (T::kind == Kind::Rail) {
        function(thing.points);
    } else if constexpr (T::kind == Kind::Sequence) {
        function(thing.shots);
        function(thing.events);
    }
}

template <class Function>
void forEachThing(const Project& project, const Function& function) {
    forEachList(project, [&](const auto& list) {
        for (const auto& thing : list)
            function(*thing);
    });
}

template <class T>
[[nodiscard]] Shared<T> find(const List<T>& list, Id id) {
    const auto found = std::ranges::lower_bound(list, id, {}, &T::id);
    return found == list.end() || (*found)->id != id ? nullptr : *found;
}

template <class T>
[[nodiscard]] Shared<T> find(const List<T>& list, std::string_view name) {
    const auto found = std::ranges::find(list, name, &T::name);
    return found == list.end() ? nullptr : *found;
}

/// Adds a thing under a new id, and says where it is.
template <class T>
Ref append(Project& project, T thing) {
    thing.id = ++project.lastId;
    const Ref ref = refTo(thing);
    listOf<T>(project).push_back(share(std::move(thing)));
    return ref;
}

/// Replaces a thing with a copy that `change` has been given.
template <class T, class Change>
void update(List<T>& list, Id id, const Change& change) {
    const auto found = std::ranges::lower_bound(list, id, {}, &T::id);
    if (found == list.end() || (*found)->id != id)
        return;
    T copy = **found;
    change(copy);
    *found = share(std::move(copy));
}

/// Calls `function` with whatever `ref` points at, as its own type; with nothing, if it is not there.
template <class Function>
void inspect(const Project& project, Ref ref, const Function& function) {
    if (ref.kind == Kind::Settings)
        function(*project.settings);
    forEachList(project, [&]<class T>(const List<T>& list) {
        const Shared<T> thing = T::kind == ownerOf(ref).kind ? find(list, ref.id) : nullptr;
        if (!thing)
            return;
        if (ref.kind == T::kind || ref.kind == Kind::Target)
            function(*thing);
        forEachPartList(*thing, [&]<class Part>(const std::vector<Part>& parts) {
            if (ref.kind == Part::kind && ref.index < parts.size())
                function(parts[ref.index]);
        });
    });
}

/// Calls `change` with a copy of each selected part, and puts the copy in its place. A rail is copied once,
/// however many of its points change.
template <class Change>
void updateEach(Project& project, const Selection& selection, const Change& change) {
    if (selection.contains(Ref())) {
        Settings settings = *project.settings;
        change(settings);
        project.settings = share(std::move(settings));
    }
    for (auto first = selection.begin(); first != selection.end();) {
        const auto last = selection.lower_bound({first->kind, first->id + 1});
        forEachList(project, [&]<class T>(List<T>& list) {
            update(list, first->id, [&](T& thing) {
                if (first->kind == T::kind || first->kind == Kind::Target)
                    change(thing);
                forEachPartList(thing, [&]<class Part>(std::vector<Part>& parts) {
                    for (auto ref = first; ref != last && ref->kind == Part::kind; ++ref)
                        change(parts.at(ref->index));
                });
            });
        });
        first = last;
    }
}

/// What `ref` points at, or the thing that owns it. Null for the settings and for what is not there.
[[nodiscard]] const Thing* thingAt(const Project& project, Ref ref);

[[nodiscard]] bool exists(const Project& project, Ref ref);
/// The name to show: "Crane", "Crane, point 3", "dungeon.obj".
[[nodiscard]] std::string displayName(const Project& project, Ref ref);

/// A take goes by the id and the name of its camera or sequence.
[[nodiscard]] Ref takeRef(const Project& project, Id take);
[[nodiscard]] std::string takeName(const Project& project, Id take);

/// "1 point", "3 points".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

/// "rail", "camera" and so on.
[[nodiscard]] std::string_view nounFor(Kind kind);

/// "rails", which is also the key of their list in a file.
[[nodiscard]] inline std::string pluralFor(Kind kind) {
    return std::string(nounFor(kind)) + 's';
}

/// Whether the viewport may select and move it: it is there, and neither hidden nor locked.
[[nodiscard]] bool reachable(const Project& project, Ref ref);

/// Cameras and sequences both give takes, so they share one set of names. Any other kind has its own.
[[nodiscard]] inline Kind namesSharedBy(Kind kind) {
    return kind == Kind::Sequence ? Kind::Camera : kind;
}

/// The one rail that is selected or has selected points, if there is just one.
[[nodiscard]] Shared<Rail> currentRail(const Project& project, const Selection& selection);

/// Every rail that is selected or has selected points.
[[nodiscard]] List<Rail> selectedRails(const Project& project, const Selection& selection);

/// The selected points of one rail, in order.
[[nodiscard]] std::vector<std::size_t> selectedPoints(const Selection& selection, Id rail);

[[nodiscard]] Selection pointsOf(const Rail& rail);

} // namespace railwright
