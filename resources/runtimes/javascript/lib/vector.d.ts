export function unit(v: Vec3, otherwise?: Vec3): Vec3;
/** @type {(x: number, y: number, z: number) => Vec3} */
export const vec: (x: number, y: number, z: number) => Vec3;
export const zero: Vec3;
export const xAxis: Vec3;
export const worldUp: Vec3;
export const zAxis: Vec3;
/** @type {(v: Vec3) => Vec3} */
export const copyOf: (v: Vec3) => Vec3;
/** @type {(v: Vec3) => boolean} */
export const isFiniteVector: (v: Vec3) => boolean;
/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const add: (a: Vec3, b: Vec3) => Vec3;
/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const sub: (a: Vec3, b: Vec3) => Vec3;
/** @type {(v: Vec3, k: number) => Vec3} */
export const scale: (v: Vec3, k: number) => Vec3;
/** @type {(v: Vec3, k: number) => Vec3} */
export const divide: (v: Vec3, k: number) => Vec3;
/** Returns a + b * k. @type {(a: Vec3, b: Vec3, k: number) => Vec3} */
export const addScaled: (a: Vec3, b: Vec3, k: number) => Vec3;
/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const least: (a: Vec3, b: Vec3) => Vec3;
/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const greatest: (a: Vec3, b: Vec3) => Vec3;
/** @type {(a: Vec3, b: Vec3) => number} */
export const dot: (a: Vec3, b: Vec3) => number;
/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const cross: (a: Vec3, b: Vec3) => Vec3;
/** @type {(a: Vec3, b: Vec3, share: number) => Vec3} */
export const lerp: (a: Vec3, b: Vec3, share: number) => Vec3;
/** @type {(v: Vec3) => number} */
export const length: (v: Vec3) => number;
/** @type {(a: Vec3, b: Vec3) => number} */
export const distance: (a: Vec3, b: Vec3) => number;
/** The part of `v` at right angles to the unit vector `axis`. @type {(v: Vec3, axis: Vec3) => Vec3} */
export const across: (v: Vec3, axis: Vec3) => Vec3;
/** The angle between two vectors, in degrees from 0 to 180. @type {(a: Vec3, b: Vec3) => number} */
export const angleBetween: (a: Vec3, b: Vec3) => number;
import type { Vec3 } from "./format.js";
