/** @import { Quat, Vec3 } from "./format.js" */
/** @import { Spring } from "./spring.js" */

import { inverse, multiply, rotate, turn } from "./rotation.js";
import { add, sub, worldUp } from "./vector.js";

/** A turn about the vertical, followed by a move. */
export class Carry {
    /** @param {number} yaw @param {Vec3} offset @param {Vec3} move How far the centre of the turn goes. */
    constructor(yaw, offset, move = offset) {
        this.move = move;
        this.yaw = yaw;
        this.rotation = turn(worldUp, yaw);
        this.offset = offset;
    }

    /**
     * Returns the carry that turns by `yaw` degrees about `centre`, and moves `centre` by `move`.
     * @param {Vec3} centre
     * @param {Vec3} move
     * @param {number} yaw
     */
    static about(centre, move, yaw) {
        return new Carry(yaw, sub(add(centre, move), rotate(turn(worldUp, yaw), centre)), move);
    }

    /** Returns the move of the centre alone. */
    unturned() {
        return new Carry(0, this.move);
    }

    /** @param {Vec3} point */
    point(point) {
        return add(this.direction(point), this.offset);
    }

    /** @param {Vec3} direction */
    direction(direction) {
        return rotate(this.rotation, direction);
    }

    /** @param {Spring} spring */
    spring({ position, velocity }) {
        return { position: this.point(position), velocity: this.direction(velocity) };
    }

    /** Turns the axis of a tilt. @param {Quat} tilt */
    tilt(tilt) {
        return multiply(multiply(this.rotation, tilt), inverse(this.rotation));
    }

    /** Returns the carry that does `first` and then this one. @param {Carry} first */
    after(first) {
        return new Carry(this.yaw + first.yaw, this.point(first.offset));
    }
}
