export function remainder(value: number, period: number): number;
export function firstIndex<T>(items: T[], passes: (item: T) => boolean): number;
export function valueAt(curve: Curve, time: number, otherwise?: number): number;
/** @import { Curve, Frame, Lens } from "./format.js" */
/** @type {(angle: number) => number} */
export const radians: (angle: number) => number;
/** @type {(angle: number) => number} */
export const degrees: (angle: number) => number;
/** @type {(value: number, low: number, high: number) => number} */
export const clamp: (value: number, low: number, high: number) => number;
/** @type {(from: number, to: number, share: number) => number} */
export const mix: (from: number, to: number, share: number) => number;
/** Returns `size` with the sign of `other`. @type {(size: number, other: number) => number} */
export const copySign: (size: number, other: number) => number;
/** Costs that differ by less than this are equal, so that every runtime chooses alike whatever its rounding. */
export const tie: 0.003;
/** Wraps `value` into [0, period). @type {(value: number, period: number) => number} */
export const wrap: (value: number, period: number) => number;
/** Half the picture's size at a depth of 1. @type {(fov: number) => number} */
export const halfSize: (fov: number) => number;
/** The distance from the eye to a corner of a frame's near plane. @type {(frame: Frame) => number} */
export const nearRadiusOf: (frame: Frame) => number;
/**
 * The field of view that covers `factor` times the width that `fov` covers.
 * @type {(fov: number, factor: number) => number}
 */
export const widen: (fov: number, factor: number) => number;
/** @type {(fov: number, axis: Lens["fovAxis"], aspect: number) => {fovVertical: number, fovHorizontal: number}} */
export const bothFovs: (fov: number, axis: Lens["fovAxis"], aspect: number) => {
    fovVertical: number;
    fovHorizontal: number;
};
import type { Curve } from "./format.js";
import type { Frame } from "./format.js";
import type { Lens } from "./format.js";
