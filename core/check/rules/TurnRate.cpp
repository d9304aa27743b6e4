// The rule "turn-rate": the camera turns faster than the project allows.

#include "core/check/measures/CameraMotion.h"
#include "core/check/rules/MotionLimit.h"
#include "core/check/rules/Rules.h"

#include <fmt/format.h>

namespace railwright {

std::vector<Finding> findFastTurns(const CheckContext& context) {
    std::vector<Finding> findings = findExcess(context, Rule::TurnRate, turnRateAt, context.limits.turnRate);
    for (Finding& finding : findings)
        finding.message = fmt::format("The camera turns at up to {:.0f}°/s, over the limit of {:g}. {}.", finding.value,
                                      context.limits.turnRate, adviceOnMotion(context, finding));
    return findings;
}

} // namespace railwright
