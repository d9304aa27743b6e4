// Vectors are plain values that are never changed. The project's space is right-handed, with +Y up, in metres.

/** @import { Vec3 } from "./format.js" */
import { degrees } from "./numbers.js";

/** @type {(x: number, y: number, z: number) => Vec3} */
export const vec = (x, y, z) => ({ x, y, z });

export const zero = vec(0, 0, 0);
export const xAxis = vec(1, 0, 0);
export const worldUp = vec(0, 1, 0);
export const zAxis = vec(0, 0, 1);

/** @type {(v: Vec3) => Vec3} */
export const copyOf = ({ x, y, z }) => vec(x, y, z);

/** @type {(v: Vec3) => boolean} */
export const isFiniteVector = ({ x, y, z }) => Number.isFinite(x + y + z);

/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const add = (a, b) => vec(a.x + b.x, a.y + b.y, a.z + b.z);

/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const sub = (a, b) => vec(a.x - b.x, a.y - b.y, a.z - b.z);

/** @type {(v: Vec3, k: number) => Vec3} */
export const scale = (v, k) => vec(v.x * k, v.y * k, v.z * k);

/** @type {(v: Vec3, k: number) => Vec3} */
export const divide = (v, k) => vec(v.x / k, v.y / k, v.z / k);

/** Returns a + b * k. @type {(a: Vec3, b: Vec3, k: number) => Vec3} */
export const addScaled = (a, b, k) => vec(a.x + b.x * k, a.y + b.y * k, a.z + b.z * k);

/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const least = (a, b) => vec(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.min(a.z, b.z));

/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const greatest = (a, b) => vec(Math.max(a.x, b.x), Math.max(a.y, b.y), Math.max(a.z, b.z));

/** @type {(a: Vec3, b: Vec3) => number} */
export const dot = (a, b) => a.x * b.x + a.y * b.y + a.z * b.z;

/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const cross = (a, b) => vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);

/** @type {(a: Vec3, b: Vec3, share: number) => Vec3} */
export const lerp = (a, b, share) => addScaled(a, sub(b, a), share);

/** @type {(v: Vec3) => number} */
export const length = (v) => Math.sqrt(dot(v, v));

/** @type {(a: Vec3, b: Vec3) => number} */
export const distance = (a, b) => length(sub(b, a));

/**
 * Returns `v` at unit length, or `otherwise` if `v` is too short to have a direction.
 * @type {(v: Vec3, otherwise?: Vec3) => Vec3}
 */
export function unit(v, otherwise = zero) {
    const size = length(v);
    return size > 1e-12 ? divide(v, size) : otherwise;
}

/** The part of `v` at right angles to the unit vector `axis`. @type {(v: Vec3, axis: Vec3) => Vec3} */
export const across = (v, axis) => addScaled(v, axis, -dot(v, axis));

/** The angle between two vectors, in degrees from 0 to 180. @type {(a: Vec3, b: Vec3) => number} */
export const angleBetween = (a, b) => degrees(Math.atan2(length(cross(a, b)), dot(a, b)));
