#pragma once

#include "core/bake/cast/BuiltSubject.h"

namespace railwright {

/// Returns what a character's skeleton plays over a take: its gaits, at the rate that its blocking needs, with its
/// clips over them.
[[nodiscard]] Animation performanceOf(Shared<Character> character, Shared<Blocking> blocking,
                                      std::vector<runtime::PlayedClip> clips);

} // namespace railwright
