#pragma once

#include "Lens.h"
#include "RigInput.h"
#include "bodies/BodySettings.h"

#include <algorithm>

namespace railwright::runtime {

/// The view of a camera that the player turns.
struct ViewState {
    double yaw = 0;
    double pitch = 0;
    double idleFor = 0;   ///< Seconds since the player last turned the view.
    bool steered = false; ///< Whether the player's look or a lock turned the view in the latest frame.
};

namespace view {

[[nodiscard]] inline double allowedPitch(const Body& body, double pitch) {
    return std::max(std::min(pitch, body.maxPitch), body.minPitch);
}

/// Turns the view towards a point that is at `offset` from the subject's aim point. The pitch leaves its usual value
/// only as far as it must to keep the point well inside the picture.
inline void turnToLock(ViewState& state, const Body& body, Vec3 offset, double verticalFov, double seconds) {
    constexpr double lag = 0.15;
    constexpr double shareOfFov = 0.3;
    const double share = 1 - std::exp(-seconds / lag);
    const double level = length(across(offset, worldUp));
    // Within a metre the turn weakens, so that a target which passes overhead does not spin the view.
    state.yaw += std::remainder(yawOf(unit(offset), state.yaw) - state.yaw, 360) * share * std::min(level, 1.0);
    const double elevation = degrees(std::atan2(offset.y, level + std::abs(body.distance) / 2));
    const double room = shareOfFov * verticalFov;
    state.pitch +=
        (allowedPitch(body, std::clamp(body.pitch, elevation - room, elevation + room)) - state.pitch) * share;
}

/// Drifts back behind the subject, once there has been no input for long enough.
inline void recentre(ViewState& state, const Body& body, double subjectYaw, double seconds) {
    constexpr double driftLag = 0.5; // Seconds in which the drift makes up 63% of the way.
    // The drift gathers speed over its first second. This is how long it has gone on, counted at full speed.
    const auto drifted = [&](double idleFor) {
        const double past = std::max(idleFor - body.recentre, 0.0);
        return past < 1 ? past * past / 2 : past - 0.5;
    };
    const double share = 1 - std::exp((drifted(state.idleFor - seconds) - drifted(state.idleFor)) / driftLag);
    state.yaw += std::remainder(subjectYaw - state.yaw, 360) * share;
    state.pitch += (allowedPitch(body, body.pitch) - state.pitch) * share;
}

} // namespace view

/// Turns the view for one frame, by the player's look, a lock or the drift back behind the subject. The angles are
/// measured from `tilt`.
inline void turnView(ViewState& state, const Body& body, const Lens& lens, const RigInput& input, Quat tilt,
                     bool started, double seconds) {
    if (input.view)
        state = {input.view->yaw, view::allowedPitch(body, input.view->pitch)};
    else if (!started || input.waiting)
        state = {input.subject.yaw, view::allowedPitch(body, body.pitch)};
    if (input.waiting)
        return;

    state.steered = input.lock || input.look.yaw != 0 || input.look.pitch != 0;
    state.idleFor = state.steered ? 0 : state.idleFor + seconds;
    if (input.lock) {
        view::turnToLock(state, body, inverse(tilt) * (*input.lock - aimPoint(input.subject)),
                         fovOf(lens.fov, lens.fovAxis, input.aspect).vertical, seconds);
    } else {
        state.yaw += input.look.yaw;
        state.pitch += input.look.pitch;
    }
    state.pitch = view::allowedPitch(body, state.pitch);
    if (body.recentre > 0)
        view::recentre(state, body, input.subject.yaw, seconds);
}

} // namespace railwright::runtime
