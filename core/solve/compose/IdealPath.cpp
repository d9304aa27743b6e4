#include "core/solve/compose/IdealPath.h"

#include "core/rail/Slopes.h"
#include "core/solve/compose/Blur.h"

namespace railwright {

namespace {

constexpr double momentsInSecond = 8;

/// Evenly spread times from 0 to the duration, which include the time of each framing.
std::vector<double> timesFor(const std::vector<PosedFraming>& poses, double duration) {
    std::vector<double> times{0};
    const auto runTo = [&](double end) {
        const double start = times.back();
        const auto steps = static_cast<int>(std::ceil((end - start) * momentsInSecond - 1e-6));
        for (int step = 1; step <= steps; ++step)
            times.push_back(step == steps ? end : tidy(std::lerp(start, end, 1.0 * step / steps), 0.001));
    };
    for (const PosedFraming& posed : poses)
        runTo(posed.framing.time);
    runTo(duration);
    return times;
}

/// For each moment, how far the subject has turned so far while on the move. The camera turns with that, so that one
/// which is behind a walker stays behind round a corner, but it is not swung round by someone who turns on the spot.
std::vector<double> turnsAlong(const std::vector<PathMoment>& path) {
    std::vector<double> turns{0};
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Actor& was = path[index - 1].actor;
        const Actor& is = path[index].actor;
        const bool walks = was.subject == is.subject &&
                           distance(was.pose.position, is.pose.position) > 0.1 * is.pose.height * (is.time - was.time);
        turns.push_back(turns.back() + (walks ? std::remainder(is.pose.yaw - was.pose.yaw, 360) : 0));
    }
    return blurred(turns, 1.2 * momentsInSecond);
}

} // namespace

Range handoverBetween(const PosedFraming& from, const PosedFraming& to) {
    const double gap = to.framing.time - from.framing.time;
    const double spare = (gap - std::clamp(gap / 2, std::min(gap, 2.5), 4.0)) / 2;
    return {from.framing.time + spare, to.framing.time - spare};
}

std::vector<PathMoment> idealPath(const Program& program, const std::vector<PosedFraming>& poses, double offset,
                                  double duration) {
    std::vector<PathMoment> path;
    std::vector<Vec3> pivots;
    std::vector<std::size_t> momentOf;
    for (const double time : timesFor(poses, duration)) {
        const PosedFraming& from = poses[std::max<std::size_t>(momentOf.size(), 1) - 1];
        const PosedFraming& to = poses[std::min(momentOf.size(), poses.size() - 1)];
        const double sceneTime = std::max(time + offset, 0.0);
        const double share =
            &from == &to ? 0 : runtime::eased((time - from.framing.time) / (to.framing.time - from.framing.time));
        pivots.push_back(
            lerp(aimPoint(from.pose.subject->poseAt(sceneTime)), aimPoint(to.pose.subject->poseAt(sceneTime)), share));
        if (momentOf.size() < poses.size() && time >= to.framing.time - 1e-6)
            momentOf.push_back(path.size());
        path.push_back({time, Actor(program, *(share < 0.5 ? from : to).pose.subject, sceneTime)});
    }
    pivots = blurred(pivots, 0.5 * momentsInSecond);
    const std::vector<double> turns = turnsAlong(path);

    std::array<runtime::Curve, 3>
        curves; // The bearing less the turn, the elevation, and the logarithm of the distance.
    for (std::size_t index = 0; index < poses.size(); ++index) {
        const auto& [framing, pose] = poses[index];
        const Orbit orbit = Orbit::of(pose.frame.position - pivots[momentOf[index]]);
        double bearing = orbit.bearing - turns[momentOf[index]];
        if (index > 0) {
            // An azimuth beyond half a turn asks for that very turn. Otherwise the camera goes the short way.
            const PosedFraming& before = poses[index - 1];
            const double from = before.framing.azimuth.value_or(0);
            const double to = framing.azimuth.value_or(from);
            const double stated = before.framing.azimuth && before.pose.subject == pose.subject ? to - from : 0;
            const double meant = curves[0].back().value +
                                 (std::max(std::abs(from), std::abs(to)) > 180 ? stated : std::remainder(stated, 360));
            bearing = meant + std::remainder(bearing - meant, 360);
        }
        curves[0].push_back({framing.time, bearing});
        curves[1].push_back({framing.time, orbit.elevation});
        curves[2].push_back({framing.time, std::log(std::max(orbit.distance, 1e-6))});
        path[momentOf[index]].pinned = true;
    }
    std::ranges::for_each(curves, smoothInside);
    for (std::size_t index = 0; index < path.size(); ++index) {
        const double time = path[index].time;
        path[index].pivot = pivots[index];
        path[index].eye = pivots[index] + Orbit{valueAt(curves[0], time) + turns[index], valueAt(curves[1], time),
                                                std::exp(valueAt(curves[2], time))}
                                              .offset();
    }
    return path;
}

} // namespace railwright
