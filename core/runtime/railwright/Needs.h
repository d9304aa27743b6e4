#pragma once

#include <array>
#include <string_view>

namespace railwright::runtime {

/// The features that an exported camera's `needs` may list, all of which this runtime plays.
inline constexpr std::array<std::string_view, 13> knownNeeds{
    "keys",          "aim.targets", "lens.fStop",  "body.guide",      "body.verticalDamping", "bounds",    "tension",
    "aim.focusOnly", "bindings",    "body.maxLag", "body.holdHeight", "body.leash",           "shake.move"};

} // namespace railwright::runtime
