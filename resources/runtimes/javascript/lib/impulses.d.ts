/**
 * A jolt from something that happens in the world, such as an explosion. `strength` is its largest angle.
 * @typedef {{position: Vec3, strength: number, radius: number, duration: number, time: number}} Impulse
 */
/** The latest few impulses. Adding one more replaces the one that ends first. */
export class Impulses {
    /** @param {Impulse} impulse */
    add(impulse: Impulse): void;
    /** @param {Quat} rotation @param {Vec3} eye @param {number} now */
    shaken(rotation: Quat, eye: Vec3, now: number): Quat;
    #private;
}
/**
 * A jolt from something that happens in the world, such as an explosion. `strength` is its largest angle.
 */
export type Impulse = {
    position: Vec3;
    strength: number;
    radius: number;
    duration: number;
    time: number;
};
import type { Quat } from "./format.js";
import type { Vec3 } from "./format.js";
