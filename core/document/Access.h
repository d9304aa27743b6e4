#pragma once

// Generic access to the parts of a project, whatever their kind. A "thing" is an entry in one of the project's lists,
// such as a rail or a camera. A "part" is anything that a `Ref` can refer to, such as a thing or one of a rail's
// points.

#include "core/document/Project.h"

#include <compare>
#include <functional>
#include <set>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace railwright {

/// A reference to one part of a project. A part such as a point or a shot uses the id of the thing that owns it.
struct Ref {
    Kind kind = Kind::Settings;
    Id id = 0;
    std::size_t index = 0;  ///< The part's index in its owner's list. For a corner, the index of its zone.
    std::size_t corner = 0; ///< A corner's index among those of its zone.

    auto operator<=>(const Ref&) const = default;
};

/// A set of selected parts. The set is ordered, so the points of one rail are together and in the rail's order.
using Selection = std::set<Ref>;

template <class T>
[[nodiscard]] Ref refTo(const T& thing) {
    return {T::kind, thing.id};
}

[[nodiscard]] inline Ref pointOf(Id rail, std::size_t index) {
    return {Kind::Point, rail, index};
}

[[nodiscard]] inline Ref cornerOf(Ref zone, std::size_t corner) {
    return {Kind::Corner, zone.id, zone.index, corner};
}

[[nodiscard]] inline Ref zoneOf(Ref corner) {
    return {Kind::Zone, corner.id, corner.index};
}

/// What is said of one kind of part, and where its parts are kept.
struct KindInfo {
    std::string_view noun;
    Kind owner;               ///< The kind of thing that has such parts. A thing owns itself.
    std::string_view listKey; ///< The key of the kind's list in a project file, which may be nested like a field's.
};

[[nodiscard]] inline const KindInfo& infoOf(Kind kind) {
    static constexpr std::array<KindInfo, 35> kinds{{
        {"project", Kind::Settings},
        {"level", Kind::Level, "levels"},
        {"prop", Kind::Prop, "props"},
        {"rail", Kind::Rail, "rails"},
        {"point", Kind::Rail, "points"},
        {"subject", Kind::Subject, "subjects"},
        {"camera", Kind::Camera, "cameras"},
        {"target", Kind::Camera},
        {"sequence", Kind::Sequence, "sequences"},
        {"shot", Kind::Sequence, "shots"},
        {"event", Kind::Sequence, "events"},
        {"waiver", Kind::Waiver, "waivers"},
        {"object", Kind::Level, "objects"},
        {"object", Kind::Level},
        {"object", Kind::Subject, "model.objects"},
        {"clip", Kind::Subject, "clips"},
        {"move", Kind::Subject, "moves"},
        {"key", Kind::Camera, "keys"},
        {"aim target", Kind::Camera, "aim.targets"},
        {"sound", Kind::Sequence, "audio"},
        {"look key", Kind::Subject, "look"},
        {"director", Kind::Director, "directors"},
        {"zone", Kind::Director, "zones"},
        {"transition", Kind::Director, "transitions"},
        {"corner", Kind::Director},
        {"framing", Kind::Camera, "framings"},
        {"line", Kind::Sequence, "cues"},
        {"cast member", Kind::Sequence, "cast"},
        {"library", Kind::Library, "libraries"},
        {"binding", Kind::Camera, "bindings"},
        {"action", Kind::Subject, "actions"},
        {"start", Kind::Director, "starts"},
        {"time key", Kind::Sequence, "timeScale"},
        {"place", Kind::Sequence, "places"},
        {"place", Kind::Library, "places"},
    }};
    return kinds.at(static_cast<std::size_t>(kind));
}

/// Returns the thing that a part belongs to. A reference to a whole thing is returned unchanged.
[[nodiscard]] inline Ref ownerOf(Ref ref) {
    const Kind owner = infoOf(ref.kind).owner;
    return owner == ref.kind ? ref : Ref{owner, ref.id};
}

/// Returns the project's lists in the file's order, in which a thing comes after whatever it can refer to.
template <class P>
[[nodiscard]] auto listsOf(P& project) {
    return std::tie(project.libraries, project.levels, project.props, project.rails, project.subjects, project.cameras,
                    project.sequences, project.directors, project.waivers);
}

template <class T, class P>
[[nodiscard]] auto& listOf(P& project) {
    return std::get<std::conditional_t<std::is_const_v<P>, const List<T>&, List<T>&>>(listsOf(project));
}

template <class P, class Function>
void forEachList(P& project, const Function& function) {
    std::apply([&](auto&... lists) { (function(lists), ...); }, listsOf(project));
}

/// Returns the lists of parts that a thing owns, such as a rail's points, as a tuple of references.
template <class T>
[[nodiscard]] auto partListsOf(T& thing) {
    if constexpr (T::kind == Kind::Level)
        return std::tie(thing.objects);
    else if constexpr (T::kind == Kind::Rail)
        return std::tie(thing.points);
    else if constexpr (T::kind == Kind::Subject)
        return std::tie(thing.model.objects, thing.clips, thing.moves, thing.look, thing.actions);
    else if constexpr (T::kind == Kind::Camera)
        return std::tie(thing.targets, thing.keys, thing.framings, thing.bindings);
    else if constexpr (T::kind == Kind::Sequence)
        return std::tie(thing.shots, thing.events, thing.audio, thing.cues, thing.timeScale, thing.cast, thing.places);
    else if constexpr (T::kind == Kind::Library)
        return std::tie(thing.cast, thing.places);
    else if constexpr (T::kind == Kind::CastMember)
        return std::tie(thing.clips, thing.moves, thing.look, thing.actions);
    else if constexpr (T::kind == Kind::Director)
        return std::tie(thing.zones, thing.transitions, thing.starts);
    else
        return std::tuple();
}

template <class T, class Function>
void forEachPartList(T& thing, const Function& function) {
    std::apply([&](auto&... lists) { (function(lists), ...); }, partListsOf(thing));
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

/// Returns things, or their built forms, in the order that they have when the project is opened again. What is borrowed
/// comes last then, whenever it was added.
template <class T, class ThingOf = std::identity>
[[nodiscard]] std::vector<T> ownFirst(std::vector<T> list, const ThingOf& thingOf = {}) {
    std::ranges::stable_partition(list, [&](const T& item) { return !std::invoke(thingOf, item)->isBorrowed(); });
    return list;
}

/// Adds a thing to the project under a new id, and returns a reference to the thing.
template <class T>
Ref append(Project& project, T thing) {
    thing.id = ++project.lastId;
    const Ref ref = refTo(thing);
    listOf<T>(project).push_back(share(std::move(thing)));
    return ref;
}

/// Replaces the thing that has the given id with a copy that `change` has modified. Does nothing if the id is missing.
template <class T, class Change>
void update(List<T>& list, Id id, const Change& change) {
    const auto found = std::ranges::lower_bound(list, id, {}, &T::id);
    if (found == list.end() || (*found)->id != id)
        return;
    T copy = **found;
    change(copy);
    *found = share(std::move(copy));
}

/// Calls `function` with the part that `ref` refers to, as the part's own type. If the part does not exist, `function`
/// is not called.
template <class Function>
void inspect(const Project& project, Ref ref, const Function& function) {
    if (ref.kind == Kind::Settings)
        function(*project.settings);
    if (ref.kind == Kind::Corner)
        ref = zoneOf(ref);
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

/// Calls `change` with a copy of each selected part, and replaces the part with the copy. A rail is copied once,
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

/// Returns the thing that `ref` refers to, or the thing that owns the part that `ref` refers to. Returns null for the
/// settings and for a thing that does not exist.
[[nodiscard]] const Thing* thingAt(const Project& project, Ref ref);

[[nodiscard]] bool exists(const Project& project, Ref ref);
/// Returns the name to show for a part, such as "Crane", "Crane, point 3" or "dungeon.obj".
[[nodiscard]] std::string displayName(const Project& project, Ref ref);

/// Returns the last part of a path.
[[nodiscard]] inline std::string fileNameOf(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

/// Returns the zone that a reference to a zone or to one of its corners leads to, or null.
[[nodiscard]] const Zone* zoneAt(const Project& project, Ref ref);

/// Returns the camera, sequence or director that gives a take. A take has the id and the name of what gives it.
[[nodiscard]] Ref takeRef(const Project& project, Id take);
[[nodiscard]] std::string takeName(const Project& project, Id take);

/// Returns a count with its noun, such as "1 point" or "3 points".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

/// Returns the noun for a kind, such as "rail" or "camera".
[[nodiscard]] inline std::string_view nounFor(Kind kind) {
    return infoOf(kind).noun;
}

/// Returns the plural noun for a kind, such as "rails".
[[nodiscard]] inline std::string pluralFor(Kind kind) {
    return kind == Kind::Library ? "libraries" : std::string(nounFor(kind)) + 's';
}

/// Returns the place that a reference leads to, or null.
[[nodiscard]] const Place* placeAt(const Project& project, Ref ref);

/// Whether a part's thing is locked. A borrowed sequence is, but its places belong to the project that borrows it.
[[nodiscard]] inline bool isLocked(const Thing& thing, Ref part) {
    return thing.locked && (!thing.isBorrowed() || part.kind != Kind::Place);
}

/// Whether the viewport may select and move a part: the part's thing exists, and is neither hidden nor locked.
[[nodiscard]] bool isEditable(const Project& project, Ref ref);

/// Returns the kind within which names of `kind` must be unique. Cameras, sequences and directors all give takes, so
/// they share one set of names. Every other kind has its own set.
[[nodiscard]] inline Kind namesSharedBy(Kind kind) {
    return kind == Kind::Sequence || kind == Kind::Director ? Kind::Camera : kind;
}

/// Returns the rail that is selected or has selected points, or null unless there is exactly one such rail.
[[nodiscard]] Shared<Rail> currentRail(const Project& project, const Selection& selection);

/// Returns every rail that is selected or has selected points.
[[nodiscard]] List<Rail> selectedRails(const Project& project, const Selection& selection);

/// Returns the indices of one rail's selected points, in order.
[[nodiscard]] std::vector<std::size_t> selectedPoints(const Selection& selection, Id rail);

[[nodiscard]] Selection pointsOf(const Rail& rail);

} // namespace railwright
