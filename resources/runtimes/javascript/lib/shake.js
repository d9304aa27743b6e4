/** @import { Quat, Shake } from "./format.js" */
import { identity, rotationOf } from "./rotation.js";

const presets = {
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
 * Returns the shake's rotation at a time. The rotation depends only on the time, so it is the same at any frame rate.
 * @type {(shake: Shake, time: number) => Quat}
 */
export function shakeAt(shake, time) {
    if (shake.preset === "none") return identity;
    const { degrees, hertz } = presets[shake.preset];
    const [yaw, pitch, roll] = [0, 1, 2].map((axis) => {
        const seed = shake.seed * 6 + 2 * axis;
        const x = time * hertz + 0.37 * axis;
        return degrees * shake.strength * (noise(x, seed) + 0.3 * noise(2.7 * x, seed + 1));
    });
    return rotationOf(yaw, pitch, roll / 2);
}
