#pragma once

#include "Mount.h"

namespace railwright::runtime::bodies {

/// A camera that the player turns round its subject. The turn is immediate, and a spring follows the subject's moves.
struct OrbitBody {
    static constexpr BodyTraits traits{"orbit",
                                       "is turned round it by the player",
                                       {BodyTrait::NeedsSubject, BodyTrait::HasMemory, BodyTrait::AimsItself,
                                        BodyTrait::OwnsAim, BodyTrait::TakesLook, BodyTrait::Trails}};

    struct State {
        double yaw = 0;
        double pitch = 0;
        double idleFor = 0; ///< Seconds since the player last turned the camera.
        Spring pivot;       ///< Follows the subject's aim point.
        Vec3 aim;           ///< The aim point in the last frame.
    };

    /// Applies the player's input, or else drifts back behind the subject once there has been none for long enough.
    static void turnView(const Body& settings, State& state, const BodyInput& input) {
        constexpr double driftLag = 0.5; // Seconds in which the drift makes up 63% of the way.
        const LookInput look = input.frame.look;
        const double subjectYaw = input.frame.subject.yaw;
        const double restPitch = std::max(std::min(settings.pitch, settings.maxPitch), settings.minPitch);
        if (!input.started || input.frame.waiting) {
            state.yaw = subjectYaw;
            state.pitch = restPitch;
            return;
        }
        state.idleFor = look.yaw != 0 || look.pitch != 0 ? 0 : state.idleFor + input.seconds;
        state.yaw += look.yaw;
        state.pitch = std::max(std::min(state.pitch + look.pitch, settings.maxPitch), settings.minPitch);
        if (settings.recentre <= 0)
            return;
        // The drift gathers speed over its first second. This is how long it has gone on, counted at full speed.
        const auto drifted = [&](double idleFor) {
            const double past = std::max(idleFor - settings.recentre, 0.0);
            return past < 1 ? past * past / 2 : past - 0.5;
        };
        const double share = 1 - std::exp((drifted(state.idleFor - input.seconds) - drifted(state.idleFor)) / driftLag);
        state.yaw += std::remainder(subjectYaw - state.yaw, 360) * share;
        state.pitch += (restPitch - state.pitch) * share;
    }

    [[nodiscard]] static Mount step(const Body& settings, State& state, const BodyInput& input) {
        turnView(settings, state, input);
        const Vec3 aim = aimPoint(input.frame.subject);
        state.pivot = input.started ? advanceExact(state.pivot, state.aim, aim, settings.stiffness, input.seconds)
                                    : Spring{aim, {}};
        state.aim = aim;
        const Quat rotation = rotationOf({state.yaw, state.pitch, 0});
        const Vec3 arm = rotation * Vec3{settings.shoulder, 0, settings.distance};
        return {state.pivot.position + arm, forwardOf(rotation), worldUp, state.yaw, 0, state.pitch, aim + arm,
                state.pivot.velocity};
    }
};

} // namespace railwright::runtime::bodies
