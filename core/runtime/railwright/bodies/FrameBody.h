#pragma once

#include "Mount.h"

namespace railwright::runtime::bodies {

/// A camera that never turns, for side-on, top-down and isometric games. It moves to keep its subject in the dead zone,
/// and backs away to hold a group.
struct FrameBody {
    static constexpr BodyTraits traits{"frame",
                                       "moves with it but never turns",
                                       {BodyTrait::NeedsSubject, BodyTrait::HasMemory, BodyTrait::AimsItself,
                                        BodyTrait::OwnsAim, BodyTrait::NeverTurns}};

    struct State {};

    /// The point to frame and the depth at which to keep it.
    struct Shot {
        Vec3 target;
        double depth = 0;
    };

    /// Finds the shot in the camera's axes. `half` is the tangents of half the horizontal and vertical FOV, as x and y.
    [[nodiscard]] static Shot shotOf(const Body& settings, const BodyInput& input, Quat toCamera, Vec3 half) {
        constexpr double spare = 1.1;
        const RigInput& frame = input.frame;
        if (frame.groupSize == 0)
            return {toCamera * aimPoint(frame.subject), settings.distance};
        Shot shot{toCamera * middleOfGroup(frame), settings.distance};
        const Framing& framing = input.framing;
        for (std::size_t index = 0; index <= frame.groupSize; ++index) {
            const SubjectPose& member = index < frame.groupSize ? frame.group[index] : frame.subject;
            const Vec3 seen = toCamera * middleOf(member) - shot.target;
            // Each member is a ball, which must fit between the far edge of the dead zone and the picture's edge.
            const auto fit = [&](double offset, double tangent, double place, double dead) {
                for (const double side : {-1.0, 1.0}) {
                    const double room = std::max(1 - side * place - dead, 0.1) * tangent;
                    const double reach =
                        side * offset + member.height / 2 * std::hypot(1.0, tangent) + seen.z * tangent;
                    shot.depth = std::max(shot.depth, spare * reach / room);
                }
            };
            fit(seen.x, half.x, 2 * framing.screenX - 1, framing.deadWidth);
            fit(seen.y, half.y, 1 - 2 * framing.screenY, framing.deadHeight);
        }
        return shot;
    }

    [[nodiscard]] static Mount step(const Body& settings, State& /*state*/, const BodyInput& input) {
        const Framing& framing = input.framing;
        const Quat rotation = rotationOf({settings.yaw, settings.pitch, input.lens.roll});
        const Fov fov = fovOf(input.lens.fov, input.lens.fovAxis, input.frame.aspect);
        const Vec3 half{std::tan(radians(fov.horizontal) / 2), std::tan(radians(fov.vertical) / 2), 0};
        const auto [target, depth] = shotOf(settings, input, inverse(rotation), half);
        Vec3 goal = target + Vec3{(1 - 2 * framing.screenX) * half.x, (2 * framing.screenY - 1) * half.y, 1} * depth;
        if (input.started) {
            const Vec3 stay = inverse(rotation) * input.idealBefore - goal;
            const double wide = framing.deadWidth * half.x * std::abs(depth);
            const double high = framing.deadHeight * half.y * std::abs(depth);
            goal += Vec3{std::clamp(stay.x, -wide, wide), std::clamp(stay.y, -high, high), 0};
        }
        goal = rotation * goal;
        const Spring spring =
            input.started
                ? limitLag(advanceExact(input.before, input.idealBefore, goal, settings.stiffness, input.seconds),
                           input.idealBefore, goal, settings.maxLag, input.seconds)
                : Spring{goal, {}};
        return {spring.position, forwardOf(rotation), worldUp, settings.yaw, 0, settings.pitch, goal, spring.velocity};
    }
};

} // namespace railwright::runtime::bodies
