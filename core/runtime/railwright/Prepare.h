#pragma once

// What comes before a camera's stages: bindings, the tilt, the player's view and options, and the subject's height.

#include "RigSettings.h"

#include <algorithm>

namespace railwright::runtime {

namespace preparing {

/// Sets the numbers that follow the view's pitch, or else all the other bound numbers.
inline void bind(Rig& rig, RigState& state, const RigInput& input, bool byPitch, double seconds) {
    const auto inputOf = [&](const Binding& binding, std::size_t index) {
        if (binding.input == Binding::Input::Speed)
            return state.speed;
        if (binding.input == Binding::Input::Parameter)
            return input.parameters != nullptr ? input.parameters[index] : 0;
        if (rig.takesLook())
            return state.view.pitch;
        return state.started ? pitchOf(inverse(state.tilt) * forwardOf(state.aim)) : rig.body.pitch;
    };
    for (std::size_t index = 0; rig.bindings != nullptr && index < rig.bindings->size(); ++index)
        if (const Binding& binding = (*rig.bindings)[index]; (binding.input == Binding::Input::Pitch) == byPitch)
            binding.setting->in(rig) =
                state.bound[index].step(binding, inputOf(binding, index), state.started, seconds);
}

/// Swings the camera's up towards the subject's by the shortest way, so that nothing flips at the top of a loop. A
/// camera on a spring does so gradually. The subject's yaw is then measured from the tilt.
inline void tiltWithSubject(const Rig& rig, RigState& state, RigInput& input, double seconds) {
    SubjectPose& subject = input.subject;
    if (!state.started && input.view)
        state.tilt = input.view->tilt;
    const Vec3 forward = subject.forward == Vec3() ? heading(subject.yaw) : subject.forward;
    const Vec3 up = unit(across(subject.up, forward), upOf(state.tilt));
    const bool lags = state.started && traitsOf(rig.body.type).has(BodyTrait::HasMemory);
    const Quat step = partOf(swing(upOf(state.tilt), up, forward),
                             lags ? 1 - std::exp(-2 * std::sqrt(rig.body.stiffness) * seconds) : 1);
    state.tilt = unit(step * state.tilt);
    state.aim = step * state.aim;
    subject.yaw = yawOf(inverse(state.tilt) * forward, subject.yaw);
    if (!subject.aimsAtBone)
        subject.aimOffset = (up - worldUp) * subject.aimHeight;
}

/// A wider lens has a larger near plane, so the probe grows with it.
inline void applyOptions(Rig& rig, const PlayerOptions& options) {
    rig.shake.strength *= options.shakeScale;
    if (options.fovOffset == 0)
        return;
    const double fov = std::clamp(rig.lens.fov + options.fovOffset, 1.0, 179.0);
    rig.collision.radius *= std::max(1.0, std::tan(radians(fov) / 2) / std::tan(radians(rig.lens.fov) / 2));
    rig.lens.fov = fov;
}

} // namespace preparing

[[nodiscard]] RAILWRIGHT_HOT bool needsPreparing(const Rig& rig, const RigInput& input) {
    return rig.bindings != nullptr || rig.body.verticalDamping > 0 || rig.body.holdHeight > 0 ||
           rig.aim.up == AimUp::Subject || rig.takesLook() || input.options.shakeScale != 1 ||
           input.options.fovOffset != 0;
}

/// Changes copies of a rig and its input into those that the stages work from, and turns the player's view. Returns the
/// subject's true aim point.
[[nodiscard]] inline Vec3 prepare(Rig& rig, RigState& state, RigInput& input, double seconds) {
    using namespace preparing;
    if (state.started && seconds > 0)
        state.speed = distance(state.feet, input.subject.position) / seconds;
    state.feet = input.subject.position;
    bind(rig, state, input, false, seconds);
    if (rig.tilts())
        tiltWithSubject(rig, state, input, seconds);
    if (rig.takesLook())
        turnView(state.view, rig.body, rig.lens, input, state.tilt, state.started, seconds);
    bind(rig, state, input, true, seconds);
    applyOptions(rig, input.options);
    state.fade = rig.fade;

    const Vec3 anchor = aimPoint(input.subject);
    if (state.started && !rig.tilts())
        input.subject.position.y = state.height.step(rig.body, input.subject, seconds);
    else
        state.height.rest(input.subject.position.y);
    return anchor;
}

} // namespace railwright::runtime
