#pragma once

#include "Curve.h"
#include "Hot.h"
#include "Rotation.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace railwright::runtime {

/// The rail between two neighbouring points: a + b t + c t^2 + d t^3, for a parameter t from 0 to 1.
struct Segment {
    Vec3 a;
    Vec3 b;
    Vec3 c;
    Vec3 d;
};

[[nodiscard]] RAILWRIGHT_HOT constexpr Vec3 positionOn(const Segment& s, double t) {
    return s.a + (s.b + (s.c + s.d * t) * t) * t;
}
[[nodiscard]] RAILWRIGHT_HOT constexpr Vec3 velocityOn(const Segment& s, double t) {
    return s.b + (s.c * 2 + s.d * (3 * t)) * t;
}
[[nodiscard]] constexpr Vec3 accelerationOn(const Segment& s, double t) {
    return s.c * 2 + s.d * (6 * t);
}

/// Returns the unit tangent. At a cusp, where there is no tangent, returns the direction in which the rail leaves the
/// cusp or, at the end of a segment, the direction in which the rail arrives. Rounding may leave that end short of 1.
[[nodiscard]] RAILWRIGHT_HOT Vec3 directionOn(const Segment& s, double t) {
    const Vec3 velocity = velocityOn(s, t);
    if (dot(velocity, velocity) > 1e-18)
        return unit(velocity);
    return unit(accelerationOn(s, t) * (t < 0.999 ? 1 : -1), unit(s.d, {0, 0, -1}));
}

/// A part of one segment, over which the segment's parameter is a quintic polynomial of distance.
struct Piece {
    double start = 0;    ///< Metres along the rail.
    double perMetre = 0; ///< 1 / the piece's length in metres, or 0 if the piece has no length.
    /// The quintic's coefficients, lowest power first. Its variable is the fraction of the piece covered.
    std::array<double, 6> coefficients{};
    std::uint32_t segment = 0;
};

[[nodiscard]] RAILWRIGHT_HOT constexpr double parameterIn(const Piece& piece, double share) {
    const auto& k = piece.coefficients;
    // The terms are evaluated in independent pairs, which the processor can work on in parallel.
    const double squared = share * share;
    return k[0] + share * k[1] + squared * (k[2] + share * k[3] + squared * (k[4] + share * k[5]));
}

[[nodiscard]] constexpr double slopeIn(const Piece& piece, double share) {
    const auto& k = piece.coefficients;
    return k[1] + share * (2 * k[2] + share * (3 * k[3] + share * (4 * k[4] + share * 5 * k[5])));
}

struct Box {
    Vec3 low;
    Vec3 high;
};

/// The orientation of something that travels along the rail, at the start of a piece.
struct Bearing {
    Vec3 up;        ///< The up vector, carried along the rail without twist.
    double yaw = 0; ///< The heading in degrees. Where the rail is vertical, the last heading before that part.
};

/// A span of a rail's time round a corner. Whatever rides the rail then faces along these directions, which turn
/// gradually, and not along the tangent.
struct CornerTurn {
    double start = 0; ///< Seconds.
    double end = 0;
    /// Two or more, at even times from `start` to `end`. The other two lists are as long.
    std::vector<Vec3> directions;
    std::vector<Vec3> ups;      ///< What takes the place of `upAt`.
    std::vector<Vec3> headings; ///< The level direction in which a walker faces.
};

enum class Pace : std::uint8_t { Distance, Segment };

/// A rail's tables, as the editor builds and exports them. Playing a rail allocates nothing.
struct Rail {
    bool closed = false;
    double length = 0;   ///< Metres.
    double duration = 0; ///< Seconds.
    Pace pace = Pace::Distance;
    std::vector<Segment> segments;      ///< Never empty.
    std::vector<Piece> pieces;          ///< Never empty; in order of distance.
    std::vector<Bearing> bearings;      ///< One for each piece, and one for the end.
    std::vector<std::uint32_t> buckets; ///< The piece's index at each of n + 1 even steps from 0 to `length`.
    /// A tree of bounding boxes over the n segments: box n + i holds segment i, and box i holds boxes 2i and 2i + 1.
    /// Box 0 is unused.
    std::vector<Box> boxes;
    Curve timing; ///< Metres covered over time, or segments covered for Pace::Segment.
    Curve fov;
    Curve roll;
    Curve yaw;
    Curve pitch;
    std::vector<CornerTurn> turns = {}; ///< In order of time. Empty unless a point has tension.
};

/// A location on a rail.
struct Place {
    std::size_t piece = 0;
    double share = 0;     ///< The fraction of the piece that has been covered, from 0 to 1.
    double parameter = 0; ///< The parameter t within the piece's segment.
};

/// Returns the place at a distance along the rail. An open rail stops at its ends, and a closed rail wraps around.
[[nodiscard]] RAILWRIGHT_HOT Place placeAtDistance(const Rail& rail, double metres) {
    const auto steps = static_cast<std::int32_t>(rail.buckets.size() - 1);
    std::int32_t step = 0;
    if (metres > 0 && metres < rail.length) {
        step = static_cast<std::int32_t>(metres * (steps / rail.length));
    } else {
        metres = rail.closed && metres != rail.length ? wrap(metres, rail.length) : (metres > 0 ? rail.length : 0);
        step = metres > 0 ? static_cast<std::int32_t>(std::min(metres / rail.length, 1.0) * steps) : 0;
    }
    const Piece* piece = &rail.pieces[rail.buckets[static_cast<std::size_t>(step)]];
    const Piece* last = &rail.pieces.back();
    // The right piece is nearly always this one or the next. An addition is quicker than a branch that is mispredicted
    // half the time.
    if (piece != last)
        piece += piece[1].start <= metres ? 1 : 0;
    while (piece != last && piece[1].start <= metres)
        ++piece;
    const double share = (metres - piece->start) * piece->perMetre;
    return {static_cast<std::size_t>(piece - rail.pieces.data()), share, parameterIn(*piece, share)};
}

/// Returns the place after `covered` segments. For example, 1.5 is parameter 0.5 of the second segment.
[[nodiscard]] inline Place placeAtParameter(const Rail& rail, double covered) {
    covered = std::clamp(covered, 0.0, static_cast<double>(rail.segments.size()));
    const auto startOf = [](const Piece& piece) { return piece.segment + piece.coefficients[0]; };
    const auto next = std::upper_bound(rail.pieces.begin() + 1, rail.pieces.end(), covered,
                                       [&](double value, const Piece& piece) { return value < startOf(piece); });
    const Piece& piece = *(next - 1);
    const double parameter = covered - piece.segment;
    double share = (parameter - piece.coefficients[0]) / (parameterIn(piece, 1) - piece.coefficients[0]);
    for (int round = 0; round < 4; ++round)
        share -= (parameterIn(piece, share) - parameter) / slopeIn(piece, share);
    return {static_cast<std::size_t>(next - 1 - rail.pieces.begin()), share, parameter};
}

[[nodiscard]] inline double distanceAt(const Rail& rail, Place place) {
    const Piece& piece = rail.pieces[place.piece];
    return piece.start + (piece.perMetre > 0 ? place.share / piece.perMetre : 0);
}

/// Converts `seconds` to the time at which the rail's curves are read, which wraps around on a closed rail.
[[nodiscard]] inline double railTime(const Rail& rail, double seconds) {
    return rail.closed ? wrap(seconds, rail.duration) : seconds;
}

[[nodiscard]] RAILWRIGHT_HOT Place placeAtTime(const Rail& rail, double seconds) {
    const double covered = valueAt(rail.timing, railTime(rail, seconds));
    return rail.pace == Pace::Distance ? placeAtDistance(rail, covered) : placeAtParameter(rail, covered);
}

[[nodiscard]] RAILWRIGHT_HOT Vec3 positionAt(const Rail& rail, Place place) {
    return positionOn(rail.segments[rail.pieces[place.piece].segment], place.parameter);
}

[[nodiscard]] RAILWRIGHT_HOT Vec3 directionAt(const Rail& rail, Place place) {
    return directionOn(rail.segments[rail.pieces[place.piece].segment], place.parameter);
}

/// Returns the turn that is being made at a time on the rail, or null.
[[nodiscard]] RAILWRIGHT_HOT const CornerTurn* turnAt(const Rail& rail, double time) {
    if (rail.turns.empty())
        return nullptr;
    time = std::max(0.0, std::min(time, rail.duration));
    const auto found = std::lower_bound(rail.turns.begin(), rail.turns.end(), time,
                                        [](const CornerTurn& each, double at) { return each.end < at; });
    return found != rail.turns.end() && found->start <= time ? &*found : nullptr;
}

/// Returns the unit vector that one of a turn's lists has at a time.
[[nodiscard]] inline Vec3 sampleOf(const CornerTurn& corner, const std::vector<Vec3>& list, double time) {
    const std::size_t steps = list.size() - 1;
    const double index =
        std::clamp((time - corner.start) / (corner.end - corner.start), 0.0, 1.0) * static_cast<double>(steps);
    const std::size_t whole = std::min(static_cast<std::size_t>(index), steps - 1);
    return unit(lerp(list[whole], list[whole + 1], index - static_cast<double>(whole)));
}

[[nodiscard]] inline double yawAt(const Rail& rail, Place place) {
    return yawOf(directionAt(rail, place), rail.bearings[place.piece].yaw);
}

/// Returns the up vector of something that travels along the rail without twisting, like a roller coaster going through
/// a loop.
[[nodiscard]] inline Vec3 upAt(const Rail& rail, Place place) {
    const Vec3 before = rail.bearings[place.piece].up;
    return unit(across(lerp(before, rail.bearings[place.piece + 1].up, place.share), directionAt(rail, place)), before);
}

/// Returns the mean of the directions that a rider faces over the next `seconds`. A rail with corners looks ahead like
/// this, because a point ahead would swing round a corner in an instant.
[[nodiscard]] inline Vec3 meanDirectionAhead(const Rail& rail, double time, double seconds) {
    const auto directionAfter = [&](double eighths) {
        const double then = railTime(rail, time + seconds * eighths / 8);
        const CornerTurn* corner = turnAt(rail, then);
        return corner != nullptr ? sampleOf(*corner, corner->directions, then)
                                 : directionAt(rail, placeAtTime(rail, then));
    };
    const auto halfway = [](Vec3 first, Vec3 second) { return unit(first + second, first); };
    return halfway(halfway(directionAfter(1), directionAfter(3)), halfway(directionAfter(5), directionAfter(7)));
}

} // namespace railwright::runtime
