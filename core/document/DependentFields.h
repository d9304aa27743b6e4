#pragma once

#include "core/document/Access.h"

namespace railwright {

/// Updates the fields that depend on the field `key`, after the user has set that field on the selected parts.
///
/// A new FOV axis converts the camera's FOV angles and its rail's FOV keys, so the picture stays as it was. Other
/// cameras on that rail read the same keys, so they change axis too. A new engine sets the export's runtime to the
/// usual one for that engine. A model's new scale changes its subject's heights in proportion.
void updateDependentFields(Project& project, const Project& before, const Selection& selection, std::string_view key);

} // namespace railwright
