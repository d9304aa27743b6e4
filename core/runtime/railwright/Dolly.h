#pragma once

#include "Nearest.h"
#include "Spring.h"

#include <algorithm>

namespace railwright::runtime {

/// Distances along the rail, which on a closed one count on past its length, so that the seam is no event.
struct DollyState {
    bool started = false;
    double abreast = 0; ///< The place that stands for the subject.
    Spring along;       ///< The camera, in x.
    Vec3 subject;
};

/// Moves the place that stands for the subject along the rail, by at most `most` metres. It keeps to its own leg of
/// a hairpin until another is much nearer, and then goes there by way of the rail.
[[nodiscard]] inline double keepAbreast(const Rail& rail, double from, Vec3 subject, double most) {
    const Place nearest = nearestPlace(rail, subject);
    const double straight = distanceAt(rail, nearest) - from;
    const double way = rail.closed && rail.length > 0 ? std::remainder(straight, rail.length) : straight;
    const double here = distance(subject, positionAt(rail, placeAtDistance(rail, from)));
    if (std::abs(way) <= most || here > 1.5 * distance(subject, positionAt(rail, nearest)) + 1)
        return from + std::clamp(way, -most, most);

    const auto isAhead = [&](double metres) {
        const Place place = placeAtDistance(rail, metres);
        return dot(subject - positionAt(rail, place), directionAt(rail, place)) > 0;
    };
    const bool ahead = isAhead(from);
    double to = from + (ahead ? most : -most);
    if (!rail.closed)
        to = std::clamp(to, 0.0, rail.length);
    for (int halving = 0; halving < 30; ++halving)
        (isAhead((from + to) / 2) == ahead ? from : to) = (from + to) / 2;
    return to;
}

/// The distance along the rail at which a dolly that is `lead` metres ahead of the subject would be at rest.
[[nodiscard]] inline double dollyGoal(const Rail& rail, double abreast, double lead) {
    return rail.closed ? abreast + lead : std::clamp(abreast + lead, 0.0, rail.length);
}

/// Where a dolly is after a frame. The spring acts along the rail, so the camera never leaves it.
[[nodiscard]] inline Place advanceDolly(const Rail& rail, DollyState& state, Vec3 subject, double lead,
                                        double stiffness, double seconds) {
    constexpr double catchUpSpeed = 10;
    if (state.started) {
        const double before = dollyGoal(rail, state.abreast, lead);
        state.abreast =
            keepAbreast(rail, state.abreast, subject, catchUpSpeed * seconds + 2 * distance(state.subject, subject));
        state.along = advanceExact(state.along, {before}, {dollyGoal(rail, state.abreast, lead)}, stiffness, seconds);
    } else {
        state.abreast = distanceAt(rail, nearestPlace(rail, subject));
        state.along = {{dollyGoal(rail, state.abreast, lead)}, {}};
    }
    state.started = true;
    state.subject = subject;
    return placeAtDistance(rail, state.along.position.x);
}

/// The time at which the rail's own ride passes a place, which is where a dolly reads the keys.
[[nodiscard]] inline double timeAt(const Rail& rail, Place place) {
    const double covered =
        rail.pace == Pace::Distance ? distanceAt(rail, place) : rail.pieces[place.piece].segment + place.parameter;
    double early = 0;
    double late = rail.duration;
    for (int halving = 0; halving < 36; ++halving)
        (valueAt(rail.timing, (early + late) / 2) < covered ? early : late) = (early + late) / 2;
    return early;
}

} // namespace railwright::runtime
