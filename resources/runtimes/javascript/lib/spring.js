// Critically damped springs, a = -k (x - goal) - 2 sqrt(k) v, where k is the stiffness in 1/s^2.

/** @import { Vec3 } from "./format.js" */
import { add, addScaled, distance, divide, dot, scale, sub, unit, vec, zero } from "./vector.js";

/** @typedef {{position: Vec3, velocity: Vec3}} Spring */

/** @type {(position: Vec3) => Spring} */
export const atRest = (position) => ({ position, velocity: zero });

/** Makes a vector for a one-dimensional spring, which keeps its value in x. @type {(value: number) => Vec3} */
export const inX = (value) => vec(value, 0, 0);

/**
 * Advances the spring with the closed-form solution. The step is exact for a goal that moves in a straight line during
 * it, so the result does not depend on the frame rate.
 * @type {(spring: Spring, goalBefore: Vec3, goal: Vec3, stiffness: number, seconds: number) => Spring}
 */
export function advanceExact(spring, goalBefore, goal, stiffness, seconds) {
    if (seconds <= 0) return spring;
    const rate = Math.sqrt(stiffness);
    const goalVelocity = divide(sub(goal, goalBefore), seconds);
    const steadyLag = scale(goalVelocity, 2 / rate);
    const offset = add(sub(spring.position, goalBefore), steadyLag);
    const drift = addScaled(sub(spring.velocity, goalVelocity), offset, rate);
    const decay = Math.exp(-rate * seconds);
    const left = scale(addScaled(offset, drift, seconds), decay);
    return {
        position: add(sub(goal, steadyLag), left),
        velocity: addScaled(addScaled(goalVelocity, drift, decay), left, -rate),
    };
}

/**
 * Advances the spring by a semi-implicit Euler step. The spring's path depends on the frame rate.
 * @type {(spring: Spring, goal: Vec3, stiffness: number, seconds: number) => Spring}
 */
export function advanceEuler(spring, goal, stiffness, seconds) {
    const pull = scale(sub(goal, spring.position), stiffness);
    const velocity = addScaled(spring.velocity, addScaled(pull, spring.velocity, -2 * Math.sqrt(stiffness)), seconds);
    return { position: addScaled(spring.position, velocity, seconds), velocity };
}

/**
 * Drags a spring that has just been advanced to within `most` metres of its goal. A `most` of 0 is no limit.
 * @type {(spring: Spring, goalBefore: Vec3, goal: Vec3, most: number, seconds: number) => Spring}
 */
export function limitLag(spring, goalBefore, goal, most, seconds) {
    if (most <= 0 || distance(spring.position, goal) <= most) return spring;
    const away = unit(sub(spring.position, goal));
    const parting = seconds > 0 ? dot(sub(spring.velocity, divide(sub(goal, goalBefore), seconds)), away) : 0;
    return { position: addScaled(goal, away, most), velocity: addScaled(spring.velocity, away, -Math.max(parting, 0)) };
}

/**
 * Moves `value` towards a goal by a first-order lag with the time constant `lag`, in seconds. The step is exact for a
 * goal that moves in a straight line from `goalBefore` to `goal`.
 * @type {(value: Vec3, goalBefore: Vec3, goal: Vec3, lag: number, seconds: number) => Vec3}
 */
export function lagBehind(value, goalBefore, goal, lag, seconds) {
    if (lag <= 0) return goal;
    if (seconds <= 0) return value;
    const left = Math.exp(-seconds / lag);
    const trailing = addScaled(goal, sub(goalBefore, goal), (lag / seconds) * (1 - left));
    return addScaled(trailing, sub(value, goalBefore), left);
}

/** @type {(value: number, goalBefore: number, goal: number, lag: number, seconds: number) => number} */
export const lagNumber = (value, goalBefore, goal, lag, seconds) =>
    lag > 0 ? lagBehind(inX(value), inX(goalBefore), inX(goal), lag, seconds).x : goal;
