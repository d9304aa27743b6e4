/**
 * Turns a stick into a direction in the world, as the camera sees it. After a change of camera the old camera's axes
 * are kept until the stick is released or turned, or the player looks round, so that the player walks on in the same
 * direction.
 */
export class ControlKeeper {
    /**
     * Notes the rotation of the frame on screen.
     * @param {Quat} rotation
     * @param {boolean} changed Whether a change of camera began in this frame.
     * @param {boolean} steered Whether the player turned the live camera.
     * @param {Vec3} up The player moves at right angles to this.
     */
    see(rotation: Quat, changed: boolean, steered: boolean, up: Vec3): void;
    /** Turns the axes with a player who has been carried round. @param {number} yaw */
    carry(yaw: number): void;
    /** The way to move along the ground, no longer than 1. @param {number} right @param {number} forward */
    direction(right: number, forward: number): Vec3;
    #private;
}
import type { Quat } from "../format.js";
import type { Vec3 } from "../format.js";
