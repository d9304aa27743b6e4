#pragma once

// Each rule looks at one take, and returns findings with their spans, values and messages.

#include "core/check/CheckContext.h"

namespace railwright {

[[nodiscard]] std::vector<Finding> findClipping(const CheckContext& context);
[[nodiscard]] std::vector<Finding> findHiddenSubjects(const CheckContext& context);
[[nodiscard]] std::vector<Finding> findOffscreenSubjects(const CheckContext& context);
[[nodiscard]] std::vector<Finding> findCamerasTooClose(const CheckContext& context);
[[nodiscard]] std::vector<Finding> findFilledLenses(const CheckContext& context);
[[nodiscard]] std::vector<Finding> findFastTurns(const CheckContext& context);
[[nodiscard]] std::vector<Finding> findJerks(const CheckContext& context);
[[nodiscard]] std::vector<Finding> findWideFovs(const CheckContext& context);
[[nodiscard]] std::vector<Finding> findJumpCuts(const CheckContext& context);
[[nodiscard]] std::vector<Finding> findLineCrossings(const CheckContext& context);
[[nodiscard]] std::vector<Finding> findCrampedShots(const CheckContext& context);

/// The function of each rule that a take can break, in the order of the enum `Rule`.
inline constexpr std::array rules{
    findClipping, findHiddenSubjects, findOffscreenSubjects, findCamerasTooClose, findFilledLenses, findFastTurns,
    findJerks,    findWideFovs,       findJumpCuts,          findLineCrossings,   findCrampedShots};
static_assert(rules.size() == static_cast<std::size_t>(Rule::Flicker));

} // namespace railwright
