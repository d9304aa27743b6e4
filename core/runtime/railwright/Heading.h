#pragma once

#include "Easing.h"
#include "Rail.h"

#include <vector>

namespace railwright::runtime {

/// A stretch of a rail that is too steep to give a heading, such as a lift, a ladder or the riser of a stair.
struct SteepSpan {
    double start = 0; ///< Metres along the rail.
    double end = 0;
    double yawBefore = 0;
    double yawAfter = 0;
};

/// Finds the stretches of a rail that rise or fall at more than 60 degrees.
[[nodiscard]] inline std::vector<SteepSpan> steepSpansOf(const Rail& rail) {
    const auto isSteep = [&](double metres) {
        return std::abs(directionAt(rail, placeAtDistance(rail, metres)).y) > std::sqrt(0.75);
    };
    std::vector<SteepSpan> spans;
    bool steep = isSteep(0);
    if (steep)
        spans.push_back({0, rail.length, rail.bearings[0].yaw, rail.bearings[0].yaw});
    constexpr std::size_t samplesInPiece = 4;
    double before = 0;
    for (std::size_t sample = 1; sample <= samplesInPiece * rail.pieces.size(); ++sample) {
        const std::size_t piece = (sample - 1) / samplesInPiece;
        const double metres =
            distanceAt(rail, {piece, static_cast<double>(sample - piece * samplesInPiece) / samplesInPiece, 0});
        if (isSteep(metres) != steep) {
            double after = metres;
            for (int halving = 0; halving < 30; ++halving)
                (isSteep((before + after) / 2) == steep ? before : after) = (before + after) / 2;
            const double yaw = yawAt(rail, placeAtDistance(rail, steep ? after : before));
            if (steep)
                spans.back() = {spans.back().start, after, spans.back().start > 0 ? spans.back().yawBefore : yaw, yaw};
            else
                spans.push_back({after, rail.length, yaw, yaw});
            steep = !steep;
        }
        before = metres;
    }
    if (rail.closed && steep && spans.size() > 1 && spans.front().start == 0) {
        spans.back() = {spans.back().start, rail.length + spans.front().end, spans.back().yawBefore,
                        spans.front().yawAfter};
        spans.front() = {spans.back().start - rail.length, spans.front().end, spans.back().yawBefore,
                         spans.front().yawAfter};
    }
    return spans;
}

/// The yaw of someone who walks along a rail. Over a steep stretch it eases from the heading before to the one after.
[[nodiscard]] inline double walkingYawAt(const Rail& rail, const std::vector<SteepSpan>& spans, Place place) {
    const double metres = distanceAt(rail, place);
    const auto span = std::lower_bound(spans.begin(), spans.end(), metres - 1e-9,
                                       [](const SteepSpan& steep, double at) { return steep.end < at; });
    if (span == spans.end() || metres < span->start)
        return yawAt(rail, place);
    return AngleBlend().between(span->yawBefore, span->yawAfter,
                                eased((metres - span->start) / std::max(span->end - span->start, 1e-9)));
}

} // namespace railwright::runtime
