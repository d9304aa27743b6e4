#pragma once

// Adding and removing things. Each edit is a function from one project to the next.

#include "core/document/Edit.h"
#include "core/document/Values.h"

#include <span>

namespace railwright {

/// Adds a thing under its own name, or a numbered one if that is taken, and selects it.
template <class T>
[[nodiscard]] Edit add(Project project, T thing) {
    if (hasName(T::kind))
        thing.name = freeName(project, T::kind, thing.name);
    const Ref ref = append(project, std::move(thing));
    return {"Add " + std::string(nounFor(T::kind)), std::move(project), {ref}};
}

/// Adds a rail. A first rail, or one in a project with no camera, gets a camera that rides it.
[[nodiscard]] Edit addRail(Project project, Rail rail);

/// A camera for the rail of that name, which is not yet in any project.
[[nodiscard]] Camera cameraRiding(const std::string& rail);

/// Puts points into a rail so that the first of them has `index`, and selects them.
[[nodiscard]] Edit insertPoints(Project project, Id rail, std::size_t index, std::span<const Point> points);

/// Carries on the current rail after its last selected point, or from its end. With no current rail that can be
/// edited, it starts one.
[[nodiscard]] Edit continueRail(Project project, const Selection& selection, std::span<const Point> points);

/// Deletes what is selected and not locked. What referred to it keeps the name, as unfinished work.
[[nodiscard]] Edit remove(Project project, const Selection& selection);

/// The points of the current rail, or of every rail when none is current.
[[nodiscard]] Selection allPoints(const Project& project, const Selection& selection);

/// The selection without what is locked.
[[nodiscard]] Selection unlocked(const Project& project, Selection selection);

} // namespace railwright
