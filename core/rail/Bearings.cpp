#include "core/rail/Bearings.h"

#include "core/rail/ArcLengthFits.h"

#include <railwright/Aim.h>

namespace railwright {

namespace {

/// Returns the rail's first heading. A rail that starts vertically takes the heading of its first non-vertical part.
double firstYaw(const std::vector<TransportedFrame>& ups) {
    const auto found =
        std::ranges::find_if(ups, [](const TransportedFrame& carried) { return !std::isnan(carried.yaw); });
    return found == ups.end() ? 0 : found->yaw;
}

/// Carries `up` without twist from the tangent `from` to the tangent `to`. At a cusp, where the rail reverses on the
/// spot, the up vector does not flip.
Vec3 parallelTransport(Vec3 up, Vec3 from, Vec3 to) {
    const double ahead = dot(from, to);
    return unit(across(ahead < 0 ? up : up - (from + to) * (dot(up, to) / (1 + ahead)), to), up);
}

/// Carries the up vector from the end of the segment before onto the start of a segment, which turns it at a corner.
Vec3 upOnto(const runtime::Rail& rail, std::size_t segment, Vec3 up) {
    const runtime::Segment& before = segment > 0 ? rail.segments[segment - 1] : rail.segments.back();
    const runtime::Segment& after = rail.segments[segment];
    return after.b == Vec3() ? swing(directionOn(before, 1), directionOn(after, 0), up) * up : up;
}

void spreadTwist(std::vector<runtime::Bearing>& bearings, const runtime::Rail& rail) {
    const Vec3 first = directionOn(rail.segments.front(), 0);
    const double twist = angleAbout(first, upOnto(rail, 0, bearings.back().up), bearings.front().up);
    for (std::size_t index = 0; index < rail.pieces.size(); ++index) {
        const runtime::Piece& piece = rail.pieces[index];
        bearings[index].up =
            turn(directionOn(rail.segments[piece.segment], piece.coefficients[0]), twist * piece.start / rail.length) *
            bearings[index].up;
    }
    bearings.back().up = bearings.front().up;
}

} // namespace

std::vector<TransportedFrame> transportAlong(const runtime::Segment& segment,
                                             const std::vector<runtime::Piece>& pieces) {
    Vec3 direction = directionOn(segment, 0);
    const Quat start = runtime::lookAlong(direction);
    TransportedFrame now{upOf(start), rightOf(start)};
    std::vector<TransportedFrame> all;
    all.reserve(pieces.size() + 1);
    for (std::size_t index = 0; index <= pieces.size(); ++index) {
        const Vec3 next = directionOn(segment, index < pieces.size() ? pieces[index].coefficients[0] : 1);
        now = {parallelTransport(now.first, direction, next), parallelTransport(now.second, direction, next),
               yawOf(next, std::numeric_limits<double>::quiet_NaN())};
        direction = next;
        all.push_back(now);
    }
    return all;
}

std::vector<runtime::Bearing> bearingsOf(const runtime::Rail& rail, const ArcLengthFits& fits) {
    std::vector<runtime::Bearing> bearings(rail.pieces.size() + 1);
    double yaw = firstYaw(fits.ups);
    bearings[0].up = upOf(lookAlong(directionOn(rail.segments.front(), 0), worldUp, yaw));
    for (std::size_t segment = 0; segment < rail.segments.size(); ++segment) {
        const std::span<const TransportedFrame> ups = fits.upsOf(segment);
        std::size_t index = fits.firstPieces[segment]; // The bearing here is the end of the previous segment.
        if (segment > 0)
            bearings[index].up = upOnto(rail, segment, bearings[index].up);
        const Vec3 blend =
            unit(Vec3{dot(bearings[index].up, ups[0].first), dot(bearings[index].up, ups[0].second)}, {1});
        for (const TransportedFrame& carried : ups) {
            yaw = std::isnan(carried.yaw) ? yaw : carried.yaw;
            bearings[index++] = {carried.first * blend.x + carried.second * blend.y, yaw};
        }
    }
    if (rail.closed && rail.length > 0)
        spreadTwist(bearings, rail);
    return bearings;
}

} // namespace railwright
