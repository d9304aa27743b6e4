#pragma once

#include "Mount.h"

namespace railwright::runtime::bodies {

/// A camera that the player turns round its subject. The turn is immediate, and a spring follows the subject's moves.
struct OrbitBody {
    static constexpr BodyTraits traits{"orbit",
                                       "is turned round it by the player",
                                       {BodyTrait::NeedsSubject, BodyTrait::HasMemory, BodyTrait::AimsItself,
                                        BodyTrait::OwnsAim, BodyTrait::TakesLook, BodyTrait::Trails,
                                        BodyTrait::HasOwnSettings}};

    struct Settings {
        double minPitch = -70;
        double maxPitch = 30;
        double shoulder = 0; ///< Metres to the right of the subject.
        double recentre =
            0; ///< Seconds with no input after which the camera drifts back behind the subject. 0 is never.
        double distance = 0; ///< This member and the next two are copied from those that all bodies share.
        double pitch = 0;
        double stiffness = 0;

        template <class Reader>
        void read(const Reader& body) {
            minPitch = body.number("minPitch");
            maxPitch = body.number("maxPitch");
            shoulder = body.metres("shoulder");
            recentre = body.number("recentre");
        }
    };

    struct State {
        double yaw = 0;
        double pitch = 0;
        double idleFor = 0; ///< Seconds since the player last turned the camera.
        Spring pivot;       ///< Follows the subject's aim point.
        Vec3 aim;           ///< The aim point in the last frame.
    };

    template <class Body>
    [[nodiscard]] static constexpr Settings settingsIn(const Body& body) {
        const Settings& own = body.own;
        return {own.minPitch, own.maxPitch, own.shoulder, own.recentre, body.distance, body.pitch, body.stiffness};
    }

    /// Applies the player's input, or else drifts back behind the subject once there has been none for long enough.
    static void turnView(const Settings& settings, State& state, const BodyInput& input) {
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

    [[nodiscard]] static Mount step(const Settings& settings, State& state, const BodyInput& input) {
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
