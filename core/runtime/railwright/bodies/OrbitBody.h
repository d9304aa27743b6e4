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

    /// Eases a lag off, so that it never reaches `most` either way. Up to `held` metres of a negative one, which is
    /// what a jump gives, are kept whole.
    [[nodiscard]] static double eased(double metres, double most, double held = 0) {
        const double whole = metres < 0 ? std::min({-metres, held, 0.75 * most}) : 0;
        return (most - whole) * std::tanh((metres + whole) / (most - whole)) - whole;
    }

    /// Returns the part of a lag, given along the camera's axes, that keeps the subject in the safe area. A small lag
    /// is kept almost whole, and a larger one is eased off, so that the camera never meets a hard limit. Each axis is
    /// eased by itself, so that a fall does not also pull the camera forwards.
    [[nodiscard]] static Vec3 safePartOf(Vec3 lag, const Body& settings, const BodyInput& input) {
        constexpr double nearing = 0.6; // Coming nearer may use this much of the room, and the rest is for the sides.
        if (settings.distance <= 0)
            return {};
        const double half = settings.safeArea * std::tan(radians(input.lens.fov) / 2);
        const double high = input.lens.fovAxis == FovAxis::Vertical ? half : half / input.frame.aspect;
        // The share of the way to one edge that the subject's own `extent` leaves free.
        const auto freeOf = [&](double slope, double extent) {
            return std::clamp(1 - extent / (slope * settings.distance), 0.25, 0.75);
        };
        const SubjectPose& subject = input.frame.subject;
        const double wide = high * input.frame.aspect;
        const double below = freeOf(high, subject.aimHeight);
        const double above = freeOf(high, subject.height - subject.aimHeight);
        const double beside = freeOf(wide, std::abs(settings.shoulder) + figureRadius(subject.height));
        const double back =
            eased(lag.z, settings.distance * (lag.z > 0 ? 1 : nearing * std::min({below, above, beside})),
                  settings.holdHeight);
        return {eased(lag.x, wide * (beside * settings.distance + back)),
                eased(lag.y, high * ((lag.y > 0 ? below : above) * settings.distance + back), settings.holdHeight),
                back};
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
                           ? input.anchor + rotation * safePartOf(inverse(rotation) * lag, settings, input)
                           : state.pivot.position;
        const Vec3 arm = rotation * Vec3{settings.shoulder, 0, settings.distance};
        return {state.centre + arm, forwardOf(rotation), input.tilted(worldUp), view.yaw, 0,
                view.pitch,         aim + arm,           state.pivot.velocity};
    }
};

} // namespace railwright::runtime::bodies
