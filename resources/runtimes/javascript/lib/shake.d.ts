export function noise(x: number, seed: number): number;
export function shakeAt(shake: Shake, time: number): Quat;
import type { Shake } from "./format.js";
import type { Quat } from "./format.js";
