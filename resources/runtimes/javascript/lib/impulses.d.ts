/**
 * A jolt from something that happens in the world, such as an explosion.
 * @typedef {object} Impulse
 * @property {Vec3} position
 * @property {number} strength The largest angle.
 * @property {number} move The most metres by which the jolt moves a camera.
 * @property {number} radius
 * @property {number} duration
 * @property {number} time
 */
/** The latest few impulses. Adding one more replaces the one that ends first. */
export class Impulses {
    /** @param {Impulse} impulse */
    add(impulse: Impulse): void;
    /**
     * Returns a frame that is jolted by each impulse that is going on, but not into the world.
     * @param {FocusedFrame} frame
     * @param {number} now
     * @param {number} size Multiplies the sizes of the impulses.
     * @param {ProjectWorld} [world]
     */
    shaken(frame: FocusedFrame, now: number, size: number, world?: ProjectWorld): FocusedFrame;
    #private;
}
/**
 * A jolt from something that happens in the world, such as an explosion.
 */
export type Impulse = {
    position: Vec3;
    /**
     * The largest angle.
     */
    strength: number;
    /**
     * The most metres by which the jolt moves a camera.
     */
    move: number;
    radius: number;
    duration: number;
    time: number;
};
import type { FocusedFrame } from "./format.js";
import type { ProjectWorld } from "./world.js";
import type { Vec3 } from "./format.js";
