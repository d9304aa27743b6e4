/** @import { BlendCurve, Quat } from "./format.js" */

import { clamp, mix, remainder } from "./numbers.js";
import { anglesOf } from "./rotation.js";

/**
 * Returns a blend's weight, from 0 to 1, once the fraction `progress` of its time has passed.
 * @type {(progress: number, curve?: BlendCurve) => number}
 */
export function eased(progress, curve = "inOut") {
    const p = clamp(progress, 0, 1);
    if (curve === "linear") return p;
    if (curve === "in") return p * p;
    return curve === "out" ? p * (2 - p) : p * p * (3 - 2 * p);
}

/**
 * Interpolates an angle over the frames of one blend. It begins by going the short way round, and keeps to that
 * direction even if the two angles come to be more than half a turn apart.
 */
export class AngleBlend {
    #gap = 0;

    /** @param {number} from @param {number} to @param {number} weight */
    between(from, to, weight) {
        this.#gap += remainder(to - from - this.#gap, 360);
        return from + weight * this.#gap;
    }
}

/** Interpolates a rotation as a tripod's head would turn, so that a level horizon stays level throughout. */
export class LevelTurn {
    #yaw = new AngleBlend();
    #roll = new AngleBlend();

    /** @param {Quat} from @param {Quat} to @param {number} weight */
    between(from, to, weight) {
        const [a, b] = [anglesOf(from), anglesOf(to)];
        return {
            yaw: this.#yaw.between(a.yaw, b.yaw, weight),
            pitch: mix(a.pitch, b.pitch, weight),
            roll: this.#roll.between(a.roll, b.roll, weight),
        };
    }
}
