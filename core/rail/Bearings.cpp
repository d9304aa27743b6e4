#include "core/rail/Bearings.h"

#include "core/base/Maths.h"

#include <railwright/Aim.h>

namespace railwright {

namespace {

/// The direction at the start of each piece, and at the end of the last.
std::vector<Vec3> directionsOf(const runtime::Rail& rail) {
    std::vector<Vec3> directions;
    directions.reserve(rail.pieces.size() + 1);
    for (const runtime::Piece& piece : rail.pieces)
        directions.push_back(directionOn(rail.segments[piece.segment], piece.coefficients[0]));
    directions.push_back(directionOn(rail.segments.back(), 1));
    return directions;
}

/// A rail that starts vertically faces the way it will first go.
double firstYaw(const std::vector<Vec3>& directions) {
    const auto leans = [](Vec3 direction) { return std::abs(direction.y) < 1 - 1e-12; };
    const auto found = std::ranges::find_if(directions, leans);
    return found == directions.end() ? 0 : yawOf(*found);
}

} // namespace

std::vector<runtime::Bearing> bearingsOf(const runtime::Rail& rail) {
    const std::vector<Vec3> directions = directionsOf(rail);
    std::vector<runtime::Bearing> bearings;
    bearings.reserve(directions.size());
    const double yaw = firstYaw(directions);
    bearings.push_back({upOf(lookAlong(directions.front(), worldUp, yaw)), yaw});
    for (std::size_t index = 1; index < directions.size(); ++index) {
        const runtime::Bearing last = bearings.back();
        // At a cusp the rail turns back on the spot, and the rider stays the same way up.
        const bool cusp = dot(directions[index - 1], directions[index]) < 0;
        const Vec3 up = cusp ? last.up : swing(directions[index - 1], directions[index], last.up) * last.up;
        bearings.push_back({unit(across(up, directions[index]), last.up), yawOf(directions[index], last.yaw)});
    }
    if (rail.closed && rail.length > 0) {
        const double twist = angleAbout(directions.back(), bearings.back().up, bearings.front().up);
        for (std::size_t index = 0; index < rail.pieces.size(); ++index)
            bearings[index].up =
                turn(directions[index], twist * rail.pieces[index].start / rail.length) * bearings[index].up;
        bearings.back().up = bearings.front().up;
    }
    return bearings;
}

} // namespace railwright
