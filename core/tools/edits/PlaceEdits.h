#pragma once

#include "core/document/Edit.h"
#include "core/tools/ToolContext.h"

namespace railwright {

/// Adds a place to a sequence, and selects it. It faces as the anchor does, and is at the anchor if no `position` is
/// given.
[[nodiscard]] Edit addPlace(const Program& program, Id sequence, std::optional<Vec3> position = {});

/// Gives a sequence a place at each prop and each level's object whose name matches a pattern such as "Chest*", in
/// place of those that had their names. Each faces its object's front, which is +Z. If the sequence has no anchor of
/// its own and is staged at one of the objects, that object becomes its anchor. Throws an Error if nothing matches.
[[nodiscard]] Edit addPlacesAtObjects(const Program& program, Id sequence, const std::string& pattern);

/// Returns a pattern for things that are named like the selected prop or object, or an empty string.
[[nodiscard]] std::string patternLikeSelection(const ToolContext& context);

} // namespace railwright
