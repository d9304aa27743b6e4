#pragma once

#include "core/document/Access.h"

namespace railwright {

/// Changes the fields that should follow when the user has set the field `key` of the selected parts.
///
/// A new FOV axis converts the camera's angles and its rail's FOV keys, so the picture stays as it was. Other cameras
/// on that rail read the same keys, so they change axis too. A new engine chooses the runtime that suits it.
void applyConsequences(Project& project, const Project& before, const Selection& selection, std::string_view key);

} // namespace railwright
