// The rule "jerk": the camera's acceleration changes faster than the project allows.

#include "core/check/measures/CameraMotion.h"
#include "core/check/rules/MotionLimit.h"
#include "core/check/rules/Rules.h"

#include <fmt/format.h>

namespace railwright {

std::vector<Finding> findJerks(const CheckContext& context) {
    std::vector<Finding> findings = findExcess(context, Rule::Jerk, jerkAt, context.limits.jerk);
    for (Finding& finding : findings)
        finding.message = fmt::format("The camera jerks by up to {:.0f} m/s³, over the limit of {:g}. {}.",
                                      finding.value, context.limits.jerk, adviceOnMotion(context, finding));
    return findings;
}

} // namespace railwright
