#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace railwright {

/// The rules that a take is checked against, the most serious first. The code of each rule is in core/check/rules,
/// except for the last four, which only a survey has.
enum class Rule : std::uint8_t {
    Clipping,
    SubjectHidden,
    SubjectOffscreen,
    TooClose,
    FillsLens,
    TurnRate,
    Jerk,
    WideFov,
    JumpCut,
    CrossesLine,
    Cramped,
    Flicker,
    ControlFlip,
    UnusedZone,
    Unreached
};

/// A rule's key in files, its label on screen, and its severity.
struct RuleName {
    std::string_view key;
    std::string_view label;
    bool error = false; ///< True if the rule's findings are errors, and false if they are warnings.
};

inline constexpr std::array ruleNames{
    RuleName{"clipping", "Clipping", true},
    RuleName{"subject-hidden", "Subject hidden", true},
    RuleName{"subject-offscreen", "Subject off screen", true},
    RuleName{"too-close", "Too close", true},
    RuleName{"fills-lens", "Fills the lens", true},
    RuleName{"turn-rate", "Fast turn"},
    RuleName{"jerk", "Jerk"},
    RuleName{"wide-fov", "Wide FOV"},
    RuleName{"jump-cut", "Jump cut"},
    RuleName{"crosses-line", "Crosses the line"},
    RuleName{"cramped", "Cramped"},
    RuleName{"flicker", "Flicker"},
    RuleName{"control-flip", "Controls flip"},
    RuleName{"unused-zone", "Unused zone"},
    RuleName{"unreached", "Not reached", true},
};

[[nodiscard]] constexpr const RuleName& nameOf(Rule rule) {
    return ruleNames.at(static_cast<std::size_t>(rule));
}

/// Whether a rule's findings depend on the level round a take, and so differ from one place to another.
[[nodiscard]] constexpr bool comesOfLevel(Rule rule) {
    return rule == Rule::Clipping || rule == Rule::SubjectHidden || rule == Rule::FillsLens || rule == Rule::Cramped;
}

} // namespace railwright
