export function noise(x: number, seed: number): number;
export function shakeAt(shake: Shake, time: number): Quat;
/** How far the shake moves the camera, along the camera's own axes. @type {(shake: Shake, time: number) => Vec3} */
export const shakeOffsetAt: (shake: Shake, time: number) => Vec3;
import type { Shake } from "./format.js";
import type { Quat } from "./format.js";
import type { Vec3 } from "./format.js";
