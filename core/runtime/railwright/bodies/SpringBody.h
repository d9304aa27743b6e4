#pragma once

#include "FollowBody.h"

namespace railwright::runtime::bodies {

/// A camera that a critically damped spring pulls towards the place where a follow camera would be.
struct SpringBody {
    static constexpr BodyTraits traits{
        "spring",
        "is pulled along behind it",
        {BodyTrait::NeedsSubject, BodyTrait::HasMemory, BodyTrait::Trails, BodyTrait::Chases}};

    /// The spring carries on from the last frame's mount, so a game can change a running camera's body to this one.
    struct State {
        double goalYaw = 0;    ///< The goal is behind a subject with this yaw.
        bool swinging = false; ///< Whether `goalYaw` has yet to catch up with the subject's.
    };

    /// Moves the goal round the subject. It stays straight behind, except that it swings at a limited rate after a
    /// subject that has turned back on the camera. Otherwise the spring would pull the camera over the subject's head.
    /// A camera that `eases` always has that limit.
    static RAILWRIGHT_HOT void swingGoal(const Body& settings, State& state, const BodyInput& input) {
        constexpr double degreesPerSecond = 65;
        constexpr double turnedBack = -0.5; // The cosine of 120 degrees.
        const SubjectPose& subject = input.frame.subject;
        const double turned = subject.yaw - state.goalYaw;
        const double most = degreesPerSecond * input.seconds;
        if (input.started && !state.swinging && std::abs(turned) > most) {
            const Vec3 ahead =
                across(input.levelled(subject.position - input.before.position), worldUp) * settings.distance;
            state.swinging = input.eases;
            if (!input.eases && dot(ahead, heading(subject.yaw)) < turnedBack * length(ahead)) {
                state.swinging = true;
                state.goalYaw = yawOf(unit(ahead));
            }
        }
        const double gap = state.swinging ? std::remainder(subject.yaw - state.goalYaw, 360) : 0;
        state.swinging = std::abs(gap) > most;
        state.goalYaw = state.swinging ? state.goalYaw + std::copysign(most, gap) : subject.yaw;
    }

    [[nodiscard]] static RAILWRIGHT_HOT Mount step(const Body& settings, State& state, const BodyInput& input) {
        swingGoal(settings, state, input);
        Mount mount = FollowBody::behind(settings, input, state.goalYaw);
        if (!input.started)
            return mount;
        const Spring free =
            settings.integrator == Integrator::Exact
                ? advanceExact(input.before, input.idealBefore, mount.ideal, settings.stiffness, input.seconds)
                : advanceEuler(input.before, mount.ideal, settings.stiffness, input.seconds);
        const Spring spring = limitLag(free, input.idealBefore, mount.ideal, settings.maxLag, input.seconds);
        mount.position = spring.position;
        mount.velocity = spring.velocity;
        return mount;
    }
};

} // namespace railwright::runtime::bodies
