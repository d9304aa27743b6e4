#pragma once

// A camera may be `like` another. It then inherits every field from that camera, except those in its `overrides`. The
// camera holds the inherited values too, so nothing that reads a camera has to know where they came from.

#include "core/document/Edit.h"
#include "core/document/Field.h"

namespace railwright {

/// Returns the keys of the fields and the lists that a camera can inherit.
[[nodiscard]] const Names& inheritedKeys();

/// Returns the project with each camera's inherited values brought up to date. A value that has been edited since
/// `before` becomes an override. Throws an Error if some cameras are like each other in a circle, or in too long a
/// line.
[[nodiscard]] Project withInheritance(Project project, const Project& before = {});

/// Returns a camera with only what it gives itself.
[[nodiscard]] Camera withoutInherited(const Camera& camera);

/// Returns the name of a camera that does not exist and that `camera` inherits from, or an empty string.
[[nodiscard]] std::string missingBaseOf(const Project& project, const Camera& camera);

/// Adds a camera that is like another in everything, and selects it.
[[nodiscard]] Edit addCameraLike(Project project, Id camera);

/// Has the selected cameras inherit a field again, or every field if `key` is empty.
[[nodiscard]] Edit revertOverride(Project project, const Selection& selection, std::string_view key = {});

} // namespace railwright
