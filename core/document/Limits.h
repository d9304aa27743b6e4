#pragma once

#include "core/document/Access.h"

namespace railwright {

/// The most points in a whole project. This limit and `mostOthers` are far above real use, and keep any file quick to
/// open or to refuse.
inline constexpr std::size_t mostPoints = 100'000;
inline constexpr std::size_t mostOthers = 10'000; ///< The most things, shots and events in a whole project.

/// Throws an Error if the project is over `mostPoints` or `mostOthers`. The project reader and every edit both call
/// this function, so whatever is saved can be opened again.
void requireWithinLimits(const Project& project);

} // namespace railwright
