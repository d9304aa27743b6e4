#include "core/solve/compose/HoldPoints.h"

#include "core/solve/LeastSquares.h"

namespace railwright {

namespace {

struct HeldPoint {
    Vec3 point;
    Pixel place;
};

std::vector<HeldPoint> heldIn(const runtime::Frame& frame, std::span<const Vec3> points) {
    std::vector<HeldPoint> held;
    for (const Vec3 point : points)
        held.push_back({point, placeOf(frame, point)});
    return held;
}

/// How readily each part of a pose changes. 0 keeps that part as it is.
struct Freedom {
    double travel = 1;
    double yaw = 1;
    double pitch = 1;
};

/// Returns the nearest frame to `guess` that has every point in its place, if there is one close by.
std::optional<runtime::Frame> holding(const runtime::Frame& guess, const std::vector<HeldPoint>& held,
                                      Freedom freedom) {
    const Angles angles = anglesOf(guess.rotation);
    double nearest = infinity;
    for (const HeldPoint& each : held)
        nearest = std::min(nearest, distance(guess.position, each.point));
    const auto frameFor = [&](const std::vector<double>& change) {
        runtime::Frame frame = guess;
        frame.position += Vec3{change[0], change[1], change[2]} * (nearest * freedom.travel);
        frame.rotation = runtime::rotationOf(
            {angles.yaw + degrees(change[3]) * freedom.yaw,
             std::clamp(angles.pitch + degrees(change[4]) * freedom.pitch, -89.0, 89.0), angles.roll});
        return frame;
    };
    const auto residualsOf = [&](const std::vector<double>& change, std::vector<double>& residuals) {
        const runtime::Frame frame = frameFor(change);
        for (const HeldPoint& each : held) {
            const Pixel miss = angularMiss(frame, each.point, each.place);
            residuals.insert(residuals.end(), {miss.x, miss.y});
        }
    };
    const runtime::Frame frame = frameFor(leastSquares(std::vector<double>(5), residualsOf, 14));
    const bool met = std::ranges::all_of(held, [&](const HeldPoint& each) {
        return length(placeOf(frame, each.point) - each.place) < 2e-5 && depthOf(frame, each.point) > frame.nearPlane;
    });
    return met && distance(frame.position, guess.position) < 2 * nearest ? std::optional(frame) : std::nullopt;
}

/// Follows a request from none of it to all of it. `advance` is given the last frame, the share that the frame meets
/// and the share to meet next. The steps are halved when one fails, so the result is close to the limit of the
/// possible.
template <class Advance>
runtime::Frame followedThrough(runtime::Frame frame, double firstStep, const Advance& advance) {
    constexpr int mostFailures = 4;
    double step = firstStep;
    int failures = 0;
    for (double done = 0; done < 1 && failures < mostFailures;) {
        const double next = std::min(done + step, 1.0);
        if (const std::optional<runtime::Frame> reached = advance(frame, done, next)) {
            frame = *reached;
            done = next;
        } else {
            step /= 2;
            ++failures;
        }
    }
    return frame;
}

} // namespace

runtime::Frame dragPoint(const runtime::Frame& start, std::span<const Vec3> pinned, Vec3 dragged, Pixel to) {
    std::vector<HeldPoint> held = heldIn(start, pinned);
    const Pixel from = placeOf(start, dragged);
    held.push_back({dragged, from});
    const Freedom freedom{.travel = pinned.empty() ? 0.0 : 1.0};
    return followedThrough(start, 0.25, [&](const runtime::Frame& frame, double /*done*/, double next) {
        held.back().place = from + (to - from) * next;
        return holding(frame, held, freedom);
    });
}

runtime::Frame orbitPoints(const runtime::Frame& start, std::span<const Vec3> pinned, double yaw, double pitch) {
    constexpr double degreesInStep = 15;
    const std::vector<HeldPoint> held = heldIn(start, pinned);
    const Vec3 pivot = lerp(pinned.front(), pinned.back(), 0.5);
    const double startPitch = anglesOf(start.rotation).pitch;
    const double tilt = pinned.size() > 1 ? 0 : std::clamp(startPitch + pitch, -85.0, 85.0) - startPitch;
    const double firstStep = degreesInStep / std::max({std::abs(yaw), std::abs(tilt), degreesInStep});
    return followedThrough(start, firstStep, [&](runtime::Frame frame, double done, double next) {
        const Vec3 right = cross(heading(anglesOf(frame.rotation).yaw), worldUp);
        const Quat swung = turn(worldUp, yaw * (next - done)) * turn(right, tilt * (next - done));
        frame.position = pivot + swung * (frame.position - pivot);
        frame.rotation = swung * frame.rotation;
        return holding(frame, held, {.yaw = 0});
    });
}

} // namespace railwright
