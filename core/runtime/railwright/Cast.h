#pragma once

#include "Heading.h"

#include <string>

namespace railwright::runtime {

/// Where a subject stands, and which way it faces.
struct Mark {
    Vec3 position;
    double yaw = 0;
};

/// From `time`, a subject is on a rail, from the rail's start, or else on a mark.
struct Move {
    double time = 0;
    Mark mark;
    std::string rail;         ///< Empty if the subject stands on the mark.
    bool facesByKeys = false; ///< Whether the rail's yaw keys say which way the subject faces.
    std::vector<SteepSpan> steepSpans;
    double turnSeconds = 0; ///< How long the subject takes to come round from the way that it faced before.
    double turnDegrees = 0; ///< How far to the left of the move's own yaw it starts.

    /// The share of the turn that is still to come at a time.
    [[nodiscard]] double turnLeftAt(double at) const {
        const double share = turnSeconds > 0 ? std::clamp((at - time) / turnSeconds, 0.0, 1.0) : 1;
        return 1 - share * share * (3 - 2 * share);
    }
};

/// The index of the move that a subject is making at a time. `moves` must be in order of time, and not empty.
[[nodiscard]] inline std::size_t moveIndexAt(const std::vector<Move>& moves, double time) {
    const auto next = std::upper_bound(moves.begin() + 1, moves.end(), time + 1e-9,
                                       [](double at, const Move& move) { return at < move.time; });
    return static_cast<std::size_t>(next - moves.begin() - 1);
}

/// Where a move has the subject at a time of the take. `rail` is the move's rail, or null if it has none.
[[nodiscard]] inline Mark markAt(const Move& move, const Rail* rail, double time) {
    const double aside = move.turnDegrees * move.turnLeftAt(time);
    if (rail == nullptr)
        return {move.mark.position, move.mark.yaw + aside};
    const Place place = placeAtTime(*rail, time - move.time);
    const double keyTime = railTime(*rail, time - move.time);
    const CornerTurn* corner = turnAt(*rail, keyTime);
    const double yaw = corner != nullptr ? yawOf(sampleOf(*corner, corner->headings, keyTime))
                                         : walkingYawAt(*rail, move.steepSpans, place);
    return {positionAt(*rail, place), (move.facesByKeys ? valueAt(rail->yaw, keyTime, yaw) : yaw) + aside};
}

/// An animation clip that a subject plays over a span of the take.
struct PlayedClip {
    std::string name;
    double time = 0;
    double duration = 0;
    double blend = 0; ///< The seconds over which the clip fades in, and fades out, within its span.
    bool loop = false;
    double speed = 1;
    double start = 0; ///< The second of the clip itself at which it begins.

    /// How much the clip counts at a time of the take, from 0 to 1.
    [[nodiscard]] double weightAt(double takeTime) const {
        const double inside = std::min(takeTime - time, time + duration - takeTime);
        if (inside < -1e-9)
            return 0;
        return blend > 0 ? std::clamp(inside / blend, 0.0, 1.0) : 1;
    }

    /// The time to show of a clip that is `length` seconds long. A clip that does not loop holds its last pose.
    [[nodiscard]] double clipTimeAt(double takeTime, double length) const {
        const double into = start + (takeTime - time) * speed;
        return loop ? wrap(into, length) : std::clamp(into, 0.0, length);
    }
};

} // namespace railwright::runtime
