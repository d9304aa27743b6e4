#pragma once

// Adding and removing things. Each edit is a function from one project to the next.

#include "core/document/Edit.h"
#include "core/document/Values.h"

#include <span>

namespace railwright {

/// Adds a thing and selects it. The thing keeps its name, or gets a numbered name if its own is taken.
template <class T>
[[nodiscard]] Edit add(Project project, T thing) {
    if (hasName(T::kind))
        thing.name = freeName(project, T::kind, thing.name);
    const Ref ref = append(project, std::move(thing));
    return {"Add " + std::string(nounFor(T::kind)), std::move(project), {ref}};
}

/// Adds a part to the end of one of a thing's lists, and selects it.
template <class T, class Part, class Holder>
[[nodiscard]] Edit appendPart(Project project, List<T> Project::* things, Id owner, std::vector<Part> Holder::* parts,
                              const Part& part) {
    Selection added;
    update(project.*things, owner, [&](T& thing) {
        added = {{Part::kind, owner, (thing.*parts).size()}};
        (thing.*parts).push_back(part);
    });
    return {"Add " + std::string(nounFor(Part::kind)), std::move(project), added};
}

/// Adds a rail. If the project has no rail or no camera yet, a camera that rides the new rail is added too.
[[nodiscard]] Edit addRail(Project project, Rail rail);

/// Returns a new camera that rides the named rail. The camera is not yet in any project.
[[nodiscard]] Camera cameraRiding(const std::string& rail);

/// Removes the camera that came with a rail, if nobody has changed it and nothing uses it. That is for a rail which
/// turns out to be a character's path.
void removeUnusedRider(Project& project, const std::string& rail);

/// Inserts points into a rail, starting at `index`, and selects them.
[[nodiscard]] Edit insertPoints(Project project, Id rail, std::size_t index, std::span<const Point> points);

/// Adds points to the current rail, after the last selected point or else at the rail's end. If there is no current
/// rail that can be edited, the points start a new rail.
[[nodiscard]] Edit continueRail(Project project, const Selection& selection, std::span<const Point> points);

/// Puts a copy of a part, such as a key, next to it in its list. Nothing ripples.
[[nodiscard]] Project withPartRepeated(Project project, Ref part);

/// Deletes the selected parts that are not locked. A reference to a deleted thing keeps the thing's name, and counts as
/// unfinished work. Deleting a shot or a line ripples.
[[nodiscard]] Edit remove(Project project, const Selection& selection);

/// Returns the points of the current rail, or of every rail if none is current. Hidden and locked rails are left out.
[[nodiscard]] Selection allPoints(const Project& project, const Selection& selection);

/// Returns the selection without the parts that are locked.
[[nodiscard]] Selection unlocked(const Project& project, Selection selection);

/// Gives a role to the objects of a level whose names match `name`, with a rule that wins over all the others. With no
/// role, the rule for that name is removed. The selection stays as it is.
[[nodiscard]] Edit setRole(Project project, const Selection& selection, Id level, const std::string& name,
                           std::optional<Role> role);

} // namespace railwright
