#pragma once

#include "Hot.h"
#include "Vec3.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace railwright::runtime {

/// A critically damped spring, a = -k (x - goal) - 2 sqrt(k) v, where k is its stiffness in 1/s^2.
struct Spring {
    Vec3 position;
    Vec3 velocity;
};

enum class Integrator : std::uint8_t { Exact, Euler };

/// Advances the spring with the closed-form solution. The step is exact for a goal that moves in a straight line during
/// it, so the result does not depend on the frame rate.
[[nodiscard]] RAILWRIGHT_HOT Spring advanceExact(Spring spring, Vec3 goalBefore, Vec3 goal, double stiffness,
                                                 double seconds) {
    if (seconds <= 0)
        return spring;
    const double rate = std::sqrt(stiffness);
    const Vec3 goalVelocity = (goal - goalBefore) * (1 / seconds);
    const Vec3 steadyLag = goalVelocity * (2 / rate);
    const Vec3 offset = spring.position - goalBefore + steadyLag;
    const Vec3 drift = spring.velocity - goalVelocity + offset * rate;
    const double decay = std::exp(-rate * seconds);
    const Vec3 left = (offset + drift * seconds) * decay;
    return {goal - steadyLag + left, goalVelocity + drift * decay - left * rate};
}

/// Advances the spring by a semi-implicit Euler step, to match games that use one. The spring's path depends on the
/// frame rate.
[[nodiscard]] inline Spring advanceEuler(Spring spring, Vec3 goal, double stiffness, double seconds) {
    const Vec3 acceleration = (goal - spring.position) * stiffness - spring.velocity * (2 * std::sqrt(stiffness));
    spring.velocity += acceleration * seconds;
    spring.position += spring.velocity * seconds;
    return spring;
}

/// Drags a spring that has just been advanced to within `most` metres of its goal. A `most` of 0 is no limit.
[[nodiscard]] RAILWRIGHT_HOT Spring limitLag(Spring spring, Vec3 goalBefore, Vec3 goal, double most, double seconds) {
    if (most <= 0 || distance(spring.position, goal) <= most)
        return spring;
    const Vec3 away = unit(spring.position - goal);
    const double parting = seconds > 0 ? dot(spring.velocity - (goal - goalBefore) / seconds, away) : 0;
    return {goal + away * most, spring.velocity - away * std::max(parting, 0.0)};
}

/// The stiffness above which `advanceEuler` oscillates from frame to frame, for frames that last `seconds`.
[[nodiscard]] inline double eulerRingsAbove(double seconds) {
    return std::pow((std::sqrt(3.0) - 1) / seconds, 2);
}

/// The stiffness above which `advanceEuler` diverges, for frames that last `seconds`.
[[nodiscard]] inline double eulerBlowsUpAbove(double seconds) {
    return std::pow((std::sqrt(8.0) - 2) / seconds, 2);
}

} // namespace railwright::runtime
