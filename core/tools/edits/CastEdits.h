#pragma once

#include "core/document/Edit.h"
#include "core/tools/ToolContext.h"

namespace railwright {

// Edits that give subjects their models, clips and marks.

/// Whether a file holds a character, and not a level with characters in it.
[[nodiscard]] bool looksLikeCharacter(const Asset& asset);

/// Adds a subject with a model, standing on `mark`. If `recast` is the id of a subject, that one gets the model
/// instead.
[[nodiscard]] Edit addCharacter(Project project, const std::string& path, const Shared<Asset>& asset,
                                runtime::Mark mark, Id recast = 0);

/// A mark on the floor in the middle of the view, or under the context menu, that faces the viewer.
[[nodiscard]] runtime::Mark markAhead(const ToolContext& context);

[[nodiscard]] Edit addClip(Project project, Id subject, const std::string& name, double time);
/// Adds a jump to a mark, which starts out where the subject is at that time.
[[nodiscard]] Edit addMove(const Project& project, const BuiltSubject& subject, double time);
/// Shows or leaves out the objects of a subject's model that have a name.
[[nodiscard]] Edit showObject(Project project, Id subject, const std::string& name, bool shown);

} // namespace railwright
