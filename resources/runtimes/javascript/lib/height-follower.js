/** @import { Body } from "./format.js" */

import { clamp } from "./numbers.js";
import { lagNumber } from "./spring.js";

// In the air, a subject's rate of climb never stays the same for long. On a floor, a slope or a lift, it does.
const landedAfter = 0.09;
const sameRate = 0.4;
const catchUpLag = 0.2;

/** Gives the height at which a camera takes its subject's feet to be, so that a jump does not bob the view. */
export class HeightFollower {
    #feet = 0;
    #held = 0;
    #damped = 0;
    #rate = 0; // The subject's rate of climb when it last changed.
    #steadyFor = 0; // The seconds since then.

    /** Follows a subject that stands at a height, with nothing to catch up. @param {number} feet */
    rest(feet) {
        this.#rate = 0;
        this.#steadyFor = landedAfter;
        return (this.#feet = this.#held = this.#damped = feet);
    }

    /**
     * Returns the height after a frame. The damping never lags by more than the subject is tall, so a long fall stays
     * in the picture.
     * @param {Body} body
     * @param {number} feet
     * @param {number} tall
     * @param {number} seconds
     */
    step(body, feet, tall, seconds) {
        const before = this.#held;
        this.#hold(feet, body.holdHeight, seconds);
        const damped = lagNumber(this.#damped, before, this.#held, body.verticalDamping, seconds);
        return (this.#damped = clamp(damped, this.#held - tall, this.#held + tall));
    }

    /** @param {number} metres */
    raise(metres) {
        this.#feet += metres;
        this.#held += metres;
        this.#damped += metres;
    }

    /**
     * Keeps the height of the last floor while the subject is in the air above it, by up to `most` metres.
     * @param {number} feet
     * @param {number} most
     * @param {number} seconds
     */
    #hold(feet, most, seconds) {
        const rise = feet - this.#feet;
        if (seconds > 0 && Math.abs(rise / seconds - this.#rate) > sameRate) {
            this.#rate = rise / seconds;
            this.#steadyFor = 0;
        } else {
            this.#steadyFor += seconds;
        }
        const gap = this.#feet - this.#held;
        const kept = this.#steadyFor >= landedAfter ? gap * Math.exp(-seconds / catchUpLag) : gap + rise;
        this.#held = feet - clamp(kept, 0, most);
        this.#feet = feet;
    }
}
