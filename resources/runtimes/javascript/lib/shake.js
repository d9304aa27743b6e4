/** @import { Quat, Shake, Vec3 } from "./format.js" */
import { rotationOf } from "./rotation.js";
import { scale, vec } from "./vector.js";

const presets = {
    none: { degrees: 0, hertz: 0 },
    steady: { degrees: 0.25, hertz: 0.3 },
    handheld: { degrees: 0.7, hertz: 0.6 },
    walking: { degrees: 1.1, hertz: 1.7 },
    rough: { degrees: 2.4, hertz: 3.5 },
};

/**
 * Returns a cell's gradient, from -1 to 1, using a 32-bit hash that is the same on every platform.
 * @type {(cell: number, seed: number) => number}
 */
function slope(cell, seed) {
    let hash = Math.imul(cell, 0x9e3779b1) + Math.imul(seed, 0x85ebca77);
    hash = Math.imul(hash ^ (hash >>> 16), 0x7feb352d);
    hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
    return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 31 - 1;
}

/** Gradient noise, with about one oscillation for each unit of `x`. @type {(x: number, seed: number) => number} */
export function noise(x, seed) {
    const cell = Math.floor(x);
    const u = x - cell;
    const blend = u * u * u * (10 + u * (6 * u - 15));
    return 2 * (slope(cell, seed) * u * (1 - blend) + slope(cell + 1, seed) * (u - 1) * blend);
}

/**
 * Returns one channel of a shake, scaled by its strength. Channels 0 to 2 turn the camera, and 3 to 5 move it. The
 * result depends only on the time, so it is the same at any frame rate.
 * @type {(shake: Shake, channel: number, time: number) => number}
 */
function wobbleAt(shake, channel, time) {
    const seed = shake.seed * 6 + 2 * channel;
    const x = time * presets[shake.preset].hertz + 0.37 * channel;
    return shake.strength * (noise(x, seed) + 0.3 * noise(2.7 * x, seed + 1));
}

/** @type {(shake: Shake, time: number) => Quat} */
export function shakeAt(shake, time) {
    const [yaw, pitch, roll] = [0, 1, 2].map((axis) => presets[shake.preset].degrees * wobbleAt(shake, axis, time));
    return rotationOf(yaw, pitch, roll / 2);
}

/** How far the shake moves the camera, along the camera's own axes. @type {(shake: Shake, time: number) => Vec3} */
export const shakeOffsetAt = (shake, time) =>
    scale(vec(wobbleAt(shake, 3, time), wobbleAt(shake, 4, time), wobbleAt(shake, 5, time) / 2), shake.move);
