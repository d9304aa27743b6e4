/** @import { FocusedFrame, Vec3 } from "./format.js" */
/** @import { Space } from "./space.js" */

import { Carry } from "./carry.js";
import { inverse, multiply, rotate } from "./rotation.js";
import { sub } from "./vector.js";

/** An export's space, together with how far the game has since shifted its world. It converts as `Space` does. */
export class GameSpace {
    /** Along the project's axes, in metres. @type {Carry | undefined} */
    #shift;

    /** @param {Space} exported */
    constructor(exported) {
        this.exported = exported;
        this.unit = exported.unit;
    }

    /** The degrees by which the world has turned. */
    get yaw() {
        return this.#shift?.yaw ?? 0;
    }

    /**
     * Moves the world, and turns it about a point.
     * @param {Vec3} centre In the project's space.
     * @param {Vec3} offset In the game's space.
     * @param {number} yaw
     */
    shift(centre, offset, yaw) {
        const by = Carry.about(this.#shift?.point(centre) ?? centre, this.exported.positionIn(offset), yaw);
        this.#shift = this.#shift ? by.after(this.#shift) : by;
    }

    /** @param {Vec3} v */
    directionOut(v) {
        return this.exported.directionOut(this.#shift ? this.#shift.direction(v) : v);
    }

    /** @param {Vec3} v */
    directionIn(v) {
        const shifted = this.exported.directionIn(v);
        return this.#shift ? rotate(inverse(this.#shift.rotation), shifted) : shifted;
    }

    /** @param {Vec3} p */
    positionOut(p) {
        return this.exported.positionOut(this.#shift ? this.#shift.point(p) : p);
    }

    /** @param {Vec3} p */
    positionIn(p) {
        const shifted = this.exported.positionIn(p);
        return this.#shift ? rotate(inverse(this.#shift.rotation), sub(shifted, this.#shift.offset)) : shifted;
    }

    /** @param {FocusedFrame} frame */
    frameOut(frame) {
        const by = this.#shift;
        if (!by) return this.exported.frameOut(frame);
        const rotation = multiply(by.rotation, frame.rotation);
        return this.exported.frameOut({ ...frame, position: by.point(frame.position), rotation });
    }
}
