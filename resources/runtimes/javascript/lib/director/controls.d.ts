/**
 * Turns a stick into a direction in the world, as the camera sees it. After a change of camera the old camera's axes
 * are kept until the stick is released or turned, so that the player walks on in the same direction.
 */
export class ControlKeeper {
    /**
     * Notes the rotation of the frame on screen.
     * @param {Quat} rotation
     * @param {boolean} changed Whether a change of camera began in this frame.
     */
    see(rotation: Quat, changed: boolean): void;
    /** The level direction in which to move, no longer than 1. @param {number} right @param {number} forward */
    direction(right: number, forward: number): import("../format.js").Vec3;
    #private;
}
import type { Quat } from "../format.js";
