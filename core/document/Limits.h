#pragma once

#include "core/document/Access.h"

namespace railwright {

/// In all of a project. Both are far above real use, and keep any file quick to open or to refuse.
inline constexpr std::size_t mostPoints = 100'000;
inline constexpr std::size_t mostOthers = 10'000; ///< Things, shots and events.

/// Throws an Error if the project has too much. The reader and every edit both ask, so whatever is saved reopens.
void requireWithinLimits(const Project& project);

} // namespace railwright
