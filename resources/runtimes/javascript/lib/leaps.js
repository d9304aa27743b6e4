/** @import { Carry } from "./carry.js" */
/** @import { Vec3 } from "./format.js" */

import { distance, divide, length, scale, sub, zero } from "./vector.js";

/** The metres beyond which a move is a leap. */
export const leastLeap = 10;

/** Notices when a subject has been put somewhere else, such as by a respawn, and nobody has said so. */
export class LeapDetector {
    /** @type {Vec3 | undefined} */
    #position;
    #velocity = zero;

    /**
     * Notes where the subject is after a frame. Returns whether that is far from where it was, and also far from where
     * its velocity was taking it. A frame of over 0.1 s allows more in proportion.
     * @param {Vec3} position
     * @param {number} seconds
     */
    hasLeapt(position, seconds) {
        const moved = sub(position, this.#position ?? position);
        const allowed = leastLeap * Math.max(1, seconds / 0.1);
        const leapt = length(moved) > allowed && distance(moved, scale(this.#velocity, seconds)) > allowed;
        this.#position = position;
        if (seconds > 0) this.#velocity = divide(moved, seconds);
        return leapt;
    }

    /** @param {Carry} by */
    carry(by) {
        this.#position &&= by.point(this.#position);
        this.#velocity = by.direction(this.#velocity);
    }
}
