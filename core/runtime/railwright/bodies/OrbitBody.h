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
        Spring pivot; ///< Follows the subject's aim point.
        Vec3 aim;     ///< The aim point in the last frame.
        Vec3 centre;  ///< What the camera turned round in the last frame, which is the pivot within the safe area.
    };

    /// Turns the view as if the camera were pulled along on a rope, by a pivot that has just moved by `moved`.
    static void drag(const Body& settings, const BodyInput& input, Vec3 moved) {
        constexpr double shortestRope = 0.5;
        const Vec3 seen = turn(worldUp, -input.view.yaw) * input.levelled(moved);
        const double rope = std::max(settings.distance, shortestRope);
        input.view.yaw += settings.leash * degrees(std::atan2(-seen.x, std::abs(rope - seen.z)));
    }

    /// Returns the share of a lag, given along the camera's axes, that keeps the subject in the safe area. A small lag
    /// is kept whole, and a larger one is eased off, so that the camera never meets a hard limit.
    [[nodiscard]] static double safeShareOf(Vec3 lag, const Body& settings, const BodyInput& input) {
        constexpr double easedFrom = 0.6;
        if (settings.distance <= 0)
            return 0;
        const double half = settings.safeArea * std::tan(radians(input.lens.fov) / 2);
        const double high = input.lens.fovAxis == FovAxis::Vertical ? half : half / input.frame.aspect;
        // How much of the room up to one edge the lag uses. The subject's own `extent` takes a part of that room.
        const auto usedBy = [&](double aside, double slope, double extent) {
            const double whole = slope * settings.distance;
            return (aside - slope * lag.z) / std::clamp(whole - extent, whole / 4, whole * 3 / 4);
        };
        const SubjectPose& subject = input.frame.subject;
        const double used =
            std::max({usedBy(lag.y, high, subject.aimHeight), usedBy(-lag.y, high, subject.height - subject.aimHeight),
                      usedBy(std::abs(lag.x), high * input.frame.aspect,
                             std::abs(settings.shoulder) + figureRadius(subject.height)),
                      lag.z / settings.distance});
        if (used <= easedFrom)
            return 1;
        return (easedFrom + (1 - easedFrom) * std::tanh((used - easedFrom) / (1 - easedFrom))) / used;
    }

    [[nodiscard]] static Mount step(const Body& settings, State& state, const BodyInput& input) {
        const Vec3 aim = aimPoint(input.frame.subject);
        const Vec3 before = state.pivot.position;
        state.pivot = input.started
                          ? limitLag(advanceExact(state.pivot, state.aim, aim, settings.stiffness, input.seconds),
                                     state.aim, aim, settings.maxLag, input.seconds)
                          : Spring{aim, {}};
        state.aim = aim;
        if (settings.leash > 0 && input.started && !input.frame.lock)
            drag(settings, input, state.pivot.position - before);

        const ViewState& view = input.view;
        const Quat level = rotationOf({view.yaw, view.pitch, 0});
        const Quat rotation = input.tilt != nullptr ? *input.tilt * level : level;
        const Vec3 lag = state.pivot.position - input.anchor;
        state.centre = settings.safeArea > 0
                           ? input.anchor + lag * safeShareOf(inverse(rotation) * lag, settings, input)
                           : state.pivot.position;
        const Vec3 arm = rotation * Vec3{settings.shoulder, 0, settings.distance};
        return {state.centre + arm, forwardOf(rotation), input.tilted(worldUp), view.yaw, 0,
                view.pitch,         aim + arm,           state.pivot.velocity};
    }
};

} // namespace railwright::runtime::bodies
