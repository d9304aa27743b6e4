#include "core/rail/Bearings.h"

#include <railwright/Aim.h>

namespace railwright {

namespace {

/// A rail that starts vertically faces the way it will first go.
double firstYaw(const std::vector<std::span<const Carried>>& segments) {
    for (const std::span<const Carried> segment : segments)
        for (const Carried& carried : segment)
            if (!std::isnan(carried.yaw))
                return carried.yaw;
    return 0;
}

/// From one direction to the next. At a cusp the rail turns back on the spot, and the rider stays the same way up.
Vec3 carry(Vec3 up, Vec3 from, Vec3 to) {
    const double ahead = dot(from, to);
    return unit(across(ahead < 0 ? up : up - (from + to) * (dot(up, to) / (1 + ahead)), to), up);
}

void spreadTwist(std::vector<runtime::Bearing>& bearings, const runtime::Rail& rail) {
    const double twist = angleAbout(directionOn(rail.segments.back(), 1), bearings.back().up, bearings.front().up);
    for (std::size_t index = 0; index < rail.pieces.size(); ++index) {
        const runtime::Piece& piece = rail.pieces[index];
        bearings[index].up =
            turn(directionOn(rail.segments[piece.segment], piece.coefficients[0]), twist * piece.start / rail.length) *
            bearings[index].up;
    }
    bearings.back().up = bearings.front().up;
}

} // namespace

std::vector<Carried> carryAlong(const runtime::Segment& segment, const std::vector<runtime::Piece>& pieces) {
    Vec3 direction = directionOn(segment, 0);
    const Quat start = runtime::lookAlong(direction);
    Carried now{upOf(start), rightOf(start)};
    std::vector<Carried> all;
    all.reserve(pieces.size() + 1);
    for (std::size_t index = 0; index <= pieces.size(); ++index) {
        const Vec3 next = directionOn(segment, index < pieces.size() ? pieces[index].coefficients[0] : 1);
        now = {carry(now.first, direction, next), carry(now.second, direction, next),
               yawOf(next, std::numeric_limits<double>::quiet_NaN())};
        direction = next;
        all.push_back(now);
    }
    return all;
}

std::vector<runtime::Bearing> bearingsOf(const runtime::Rail& rail,
                                         const std::vector<std::span<const Carried>>& segments) {
    std::vector<runtime::Bearing> bearings;
    bearings.reserve(rail.pieces.size() + 1);
    runtime::Bearing now{.yaw = firstYaw(segments)};
    now.up = upOf(lookAlong(directionOn(rail.segments.front(), 0), worldUp, now.yaw));
    for (const std::span<const Carried> segment : segments) {
        const Vec3 blend = unit(Vec3{dot(now.up, segment[0].first), dot(now.up, segment[0].second)}, {1});
        for (const Carried& carried : segment) {
            now = {carried.first * blend.x + carried.second * blend.y, std::isnan(carried.yaw) ? now.yaw : carried.yaw};
            bearings.push_back(now);
        }
        bearings.pop_back(); // The next segment starts there.
    }
    bearings.push_back(now);
    if (rail.closed && rail.length > 0)
        spreadTwist(bearings, rail);
    return bearings;
}

} // namespace railwright
