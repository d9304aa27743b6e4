#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace railwright {

/// What a take is checked for, the gravest first. core/review has the code of each.
enum class Rule : std::uint8_t { Clipping, SubjectHidden, SubjectOffscreen, TurnRate, Jerk, WideFov, JumpCut };

struct RuleName {
    std::string_view key;
    std::string_view label;
    bool error = false; ///< Otherwise it is a warning.
};

inline constexpr std::array ruleNames{
    RuleName{"clipping", "Clipping", true},
    RuleName{"subject-hidden", "Subject hidden", true},
    RuleName{"subject-offscreen", "Subject off screen", true},
    RuleName{"turn-rate", "Fast turn"},
    RuleName{"jerk", "Jerk"},
    RuleName{"wide-fov", "Wide FOV"},
    RuleName{"jump-cut", "Jump cut"},
};

[[nodiscard]] constexpr const RuleName& nameOf(Rule rule) {
    return ruleNames.at(static_cast<std::size_t>(rule));
}

} // namespace railwright
