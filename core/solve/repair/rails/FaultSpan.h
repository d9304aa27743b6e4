#pragma once

#include "core/check/Check.h"
#include "core/check/CheckContext.h"

namespace railwright {

/// The camera that is on screen during a finding, and the span of the camera's rail that the finding covers.
struct FaultSpan {
    const BuiltCamera* camera = nullptr;
    double offset = 0; ///< The take's time, in seconds, at which the rail's own time is 0.
    /// `from` and `to` are metres along the rail. On a closed rail they may count on past the rail's length.
    double from = 0;
    double to = 0;
    /// Why changing a rail cannot mend the finding. If this reason is not empty, the other members are unset.
    std::string whyNot;
};

/// Whether a fault of this rule could be the fault of a rail that the camera on screen rides.
[[nodiscard]] bool mayComeOfRail(CheckContext::OnScreen onScreen, Rule rule);

/// Returns the span of rail on which a finding occurs. `context` must be for the finding's take.
[[nodiscard]] FaultSpan faultSpanOf(const CheckContext& context, const Finding& finding);
/// Returns the cameras that ride a rail, and the sequences and directors that show any of those cameras. Takes with a
/// problem are left out.
[[nodiscard]] std::vector<Ref> takesRiding(const Program& program, Id rail);

/// Returns how many metres along its rail the on-screen camera is in a frame. The camera must ride a rail.
[[nodiscard]] double metresIn(const CheckContext& context, std::size_t frame);

} // namespace railwright
