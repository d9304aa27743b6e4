#pragma once

#include "core/review/Check.h"
#include "core/review/Screening.h"

namespace railwright {

/// The camera that is on screen in a finding, and where on its rail it is then.
struct Ride {
    const BuiltCamera* camera = nullptr;
    double offset = 0; ///< The take's time at which the rail's own is 0.
    double from = 0;   ///< Metres along the rail. On a closed one they count on past its length.
    double to = 0;
    std::string excuse; ///< Why changing a rail cannot mend the finding, if it cannot. Then the rest is unset.
};

/// `screening` is of the finding's take.
[[nodiscard]] Ride rideIn(const Screening& screening, const Finding& finding);
/// The cameras that ride a rail, and the sequences that show any of them. Takes with a problem are left out.
[[nodiscard]] std::vector<Ref> takesRiding(const Program& program, Id rail);

/// How far along its rail the camera on screen is in a frame. It must ride one.
[[nodiscard]] double metresIn(const Screening& screening, std::size_t frame);

/// Whether something happens at a point: a hold or a key.
[[nodiscard]] bool isCue(const Point& point);
/// Whether it is that or a beat.
[[nodiscard]] inline bool isMarked(const Point& point) {
    return point.time || isCue(point);
}

/// Gives a changed rail the duration that it had, and its cues their times, if those would otherwise change.
[[nodiscard]] Rail keepingTimes(Rail changed, const BuiltRail& before);

} // namespace railwright
