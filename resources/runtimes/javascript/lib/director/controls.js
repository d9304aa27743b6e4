/** @import { Quat, Vec3 } from "../format.js" */

import { degrees, remainder } from "../numbers.js";
import { anglesOf, heading, identity, inverse, multiply, rotate, swing, turn } from "../rotation.js";
import { scale, worldUp, zAxis } from "../vector.js";

const released = 0.2;
const turned = 30;

/**
 * Turns a stick into a direction in the world, as the camera sees it. After a change of camera the old camera's axes
 * are kept until the stick is released or turned, or the player looks round, so that the player walks on in the same
 * direction.
 */
export class ControlKeeper {
    #ground = identity; // Turns the world's up to the player's.
    #rotation = identity; // The camera's rotation, measured from the ground.
    /** Degrees to the left of forward, while the stick is pushed. @type {number | undefined} */
    #stickAngle;
    /** @type {{yaw: number, stickAngle: number} | undefined} */
    #kept;

    /**
     * Notes the rotation of the frame on screen.
     * @param {Quat} rotation
     * @param {boolean} changed Whether a change of camera began in this frame.
     * @param {boolean} steered Whether the player turned the live camera.
     * @param {Vec3} up The player moves at right angles to this.
     */
    see(rotation, changed, steered, up) {
        if (steered) this.#kept = undefined;
        else if (changed && this.#stickAngle !== undefined)
            this.#kept ??= { yaw: anglesOf(this.#rotation).yaw, stickAngle: this.#stickAngle };
        this.#ground = swing(worldUp, up, zAxis);
        this.#rotation = multiply(inverse(this.#ground), rotation);
    }

    /** Turns the axes with a player who has been carried round. @param {number} yaw */
    carry(yaw) {
        this.#rotation = multiply(turn(worldUp, yaw), this.#rotation);
        if (this.#kept) this.#kept.yaw += yaw;
    }

    /** The way to move along the ground, no longer than 1. @param {number} right @param {number} forward */
    direction(right, forward) {
        const push = Math.hypot(right, forward);
        const angle = degrees(Math.atan2(-right, forward));
        this.#stickAngle = push > released ? angle : undefined;
        if (this.#kept && (push <= released || Math.abs(remainder(angle - this.#kept.stickAngle, 360)) > turned))
            this.#kept = undefined;
        const level = heading((this.#kept ?? anglesOf(this.#rotation)).yaw + angle);
        return scale(rotate(this.#ground, level), Math.min(push, 1));
    }
}
