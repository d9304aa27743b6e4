#include "core/check/rules/MotionLimit.h"

#include <fmt/format.h>

namespace railwright {

namespace {

/// Returns the part of a jerk that the camera is to blame for. An orbit is not to blame for what the player does with
/// it: turning it, aiming, moving abruptly, or swinging its boom into a wall that smooth collision must then get past.
double ownJerk(const CheckContext& context, std::size_t index, double jerk) {
    const auto stride = static_cast<std::size_t>(std::max(std::round(context.take.fps / 10), 1.0));
    const BuiltCamera& camera = *context.onScreen(index).camera;
    const bool eases = camera.rig.takesLook() && camera.rig.collision.mode != runtime::CollisionMode::Snap;
    for (std::size_t other = index - std::min(index, 2 * stride);
         other < std::min(index + 2 * stride, context.frames.size()); ++other)
        if (context.notes[other].steered ||
            (eases && distance(context.frames[other].position, context.notes[other].wanted) > 0.001))
            return 0;
    if (!camera.rig.takesLook())
        return jerk;
    // The spring passes on a jolt of the player's over the next half second or so.
    constexpr int tenthsBefore = 8;
    const double span = static_cast<double>(stride) / context.take.fps;
    const double time = context.frames[index].time;
    if (std::ranges::any_of(camera.subject->playedActions(), [&](const PlayerAction& action) {
            return action.time > time - tenthsBefore * span && action.time < time + 2 * span;
        }))
        return 0;
    double players = 0;
    for (int tenth = 0; tenth < tenthsBefore; ++tenth) {
        const auto at = [&](double step) {
            return camera.subject->poseAt(std::max(time + (step - tenth) * span, 0.0)).position;
        };
        players = std::max(players, length(at(1.5) - at(-1.5) - (at(0.5) - at(-0.5)) * 3) / (span * span * span));
    }
    return jerk - players;
}

} // namespace

std::vector<Finding> findExcess(const CheckContext& context, Rule rule, MotionMeasure measure, double limit) {
    // A viewer perceives faults that are less than this many seconds apart as a single fault.
    constexpr double oneEvent = 0.3;
    // A recording's rail is fitted only so closely, and games often turn at just the limit.
    constexpr double fitOfRecording = 1.02;
    // The last frame is left out if it lies past the take's duration, because a rail has already stopped by then.
    const bool late = context.frames.back().time > context.take.duration + 1e-5;
    const std::span frames = std::span(context.frames).first(context.frames.size() - (late ? 1 : 0));
    std::vector<Finding> findings;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const double time = frames[index].time;
        if (rule == Rule::TurnRate && (context.notes[index].steered || context.notes[index].jolted ||
                                       (index > 0 && context.notes[index - 1].jolted)))
            continue;
        double value = measure(frames, index, context.take.fps);
        if (rule == Rule::Jerk && value > limit)
            value = ownJerk(context, index, value);
        if (value > limit * (1 + 1e-6) &&
            (value > limit * fitOfRecording || !context.onScreen(index).camera->source->recorded))
            addOrMerge(findings,
                       {rule, time, time, time, value, value / limit - 1, context.onScreen(index).camera->source->name},
                       std::max(oneEvent, 1 / context.take.fps));
    }
    return findings;
}

std::string adviceOnMotion(const CheckContext& context, const Finding& finding) {
    const CheckContext::OnScreen onScreen = context.onScreenIn(finding);
    const Camera& camera = *onScreen.camera->source;
    if (onScreen.outgoing != nullptr)
        return "Make the blend longer";
    if (camera.recorded)
        return adviceOnPath(onScreen);
    if (camera.converses())
        return fmt::format("Raise the stillness of \"{}\", or let its speakers move more gently", camera.name);
    if (camera.collides())
        return fmt::format("Try another collision mode or a softer spring for \"{}\"", camera.name);
    if (camera.ridesByTime())
        return fmt::format("Repair the timing of the rail \"{}\", or give it more time or a wider bend", camera.rail);
    if (finding.rule == Rule::TurnRate)
        return fmt::format("Draw \"{}\" back, or damp its aim", camera.name);
    return fmt::format("Put \"{}\" on a softer spring, or smooth its subject's rail", camera.name);
}

} // namespace railwright
