#pragma once

#include "Guide.h"
#include "Nearest.h"
#include "Spring.h"

#include <algorithm>

namespace railwright::runtime {

/// What a dolly remembers between frames. Distances are in metres along the rail. On a closed rail they keep counting
/// past the rail's length, so crossing the seam needs no special handling.
struct DollyState {
    bool started = false;
    double abreast = 0; ///< The tracking point: the distance along the rail that represents the subject.
    Spring along;       ///< The camera's distance along the rail, stored in x.
    Vec3 subject;
};

/// Moves the tracking point, which represents the subject on the rail, by at most `most` metres, and returns its new
/// distance along the rail. The point stays on its own leg of a hairpin until another leg is much nearer to the
/// subject, and then travels there along the rail.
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

/// The distance along the rail at which a dolly would come to rest, `lead` metres ahead of the subject.
[[nodiscard]] inline double dollyGoal(const Rail& rail, double abreast, double lead) {
    return rail.closed ? abreast + lead : std::clamp(abreast + lead, 0.0, rail.length);
}

/// Does the same for a dolly that may have a guide, along which `abreast` is then measured.
[[nodiscard]] inline double dollyGoal(const Rail& rail, const Guide& guide, double abreast, double lead) {
    return dollyGoal(rail, guide.rail != nullptr ? guide.paired(abreast, rail) : abreast, lead);
}

/// Advances a dolly by one frame and returns its place. The spring acts along the rail, so the camera never leaves the
/// rail.
[[nodiscard]] inline Place advanceDolly(const Rail& rail, DollyState& state, Vec3 subject, double lead,
                                        double stiffness, double seconds, const Guide& guide = {}) {
    constexpr double catchUpSpeed = 10;
    const Rail& tracked = guide.rail != nullptr ? *guide.rail : rail;
    if (state.started) {
        const double before = dollyGoal(rail, guide, state.abreast, lead);
        state.abreast =
            keepAbreast(tracked, state.abreast, subject, catchUpSpeed * seconds + 2 * distance(state.subject, subject));
        state.along =
            advanceExact(state.along, {before}, {dollyGoal(rail, guide, state.abreast, lead)}, stiffness, seconds);
    } else {
        state.abreast = distanceAt(tracked, nearestPlace(tracked, subject));
        state.along = {{dollyGoal(rail, guide, state.abreast, lead)}, {}};
    }
    state.started = true;
    state.subject = subject;
    return placeAtDistance(rail, state.along.position.x);
}

/// Returns the time, in seconds, at which the rail's own timing reaches `place`. A dolly reads the rail's keys at that
/// time.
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
