/** @import { Quat } from "../format.js" */

import { degrees, remainder } from "../numbers.js";
import { anglesOf, heading, identity } from "../rotation.js";
import { scale } from "../vector.js";

const released = 0.2;
const turned = 30;

/**
 * Turns a stick into a direction in the world, as the camera sees it. After a change of camera the old camera's axes
 * are kept until the stick is released or turned, so that the player walks on in the same direction.
 */
export class ControlKeeper {
    #rotation = identity;
    /** Degrees to the left of forward, while the stick is pushed. @type {number | undefined} */
    #stickAngle;
    /** @type {{yaw: number, stickAngle: number} | undefined} */
    #kept;

    /**
     * Notes the rotation of the frame on screen.
     * @param {Quat} rotation
     * @param {boolean} changed Whether a change of camera began in this frame.
     */
    see(rotation, changed) {
        if (changed && this.#stickAngle !== undefined)
            this.#kept ??= { yaw: anglesOf(this.#rotation).yaw, stickAngle: this.#stickAngle };
        this.#rotation = rotation;
    }

    /** The level direction in which to move, no longer than 1. @param {number} right @param {number} forward */
    direction(right, forward) {
        const push = Math.hypot(right, forward);
        const angle = degrees(Math.atan2(-right, forward));
        this.#stickAngle = push > released ? angle : undefined;
        if (this.#kept && (push <= released || Math.abs(remainder(angle - this.#kept.stickAngle, 360)) > turned))
            this.#kept = undefined;
        return scale(heading((this.#kept ?? anglesOf(this.#rotation)).yaw + angle), Math.min(push, 1));
    }
}
