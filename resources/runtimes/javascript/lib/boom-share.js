/** @import { Boom } from "./boom.js" */

import { clamp, remainder } from "./numbers.js";
import { yawOf } from "./rotation.js";
import { advanceExact, atRest, inX } from "./spring.js";
import { across, add, addScaled, angleBetween, scale, sub, unit, worldUp } from "./vector.js";

const foresight = [0, 0.2, 0.45]; // How many seconds ahead the boom is probed.
const mostForeseenSwing = 50;
const drawingIn = 150; // The stiffness with which the camera comes in.
const recovery = 2; // How fast the camera's goal moves back out, in boom lengths per second.

/**
 * Predicts the boom after `steps` more steps like the last one, assuming that the subject keeps moving and the camera
 * keeps swinging.
 * @type {(last: Boom, boom: Boom, steps: number) => Boom}
 */
function foresee(last, boom, steps) {
    const yaw = yawOf(boom.direction);
    const swung = remainder(yaw - yawOf(last.direction, yaw), 360) * steps;
    const run = scale(across(sub(boom.anchor, last.anchor), worldUp), steps);
    const anchor = addScaled(boom.anchor, unit(run), boom.endingAt(add(boom.anchor, run)).reach());
    return boom.swung(worldUp, clamp(swung, -mostForeseenSwing, mostForeseenSwing), anchor);
}

/** The time for which a boom has been blocked. */
export class Grace {
    blockedFor = 0;

    /**
     * Follows a frame, and returns whether the camera should react. The camera reacts once an obstacle has hidden the
     * subject for longer than the grace period.
     * @param {Boom} boom
     * @param {boolean} touched
     * @param {number} grace
     * @param {number} seconds
     */
    isOutlasted(boom, touched, grace, seconds) {
        if (!touched) this.blockedFor = 0;
        else if (grace <= 0 || this.blockedFor > grace + 1e-9 || boom.hides(boom.wanted)) this.blockedFor += seconds;
        return this.blockedFor > grace + 1e-9;
    }
}

/** How far out along its boom a camera is. */
export class BoomShare {
    /** The fraction of the boom's length that the camera is moving towards. */
    goal = 1;
    /** One for the boom as it is, and one for each time at which it is foreseen. */
    graces = foresight.map(() => new Grace());

    #heldFor = 0; // Seconds for which the boom has had more clearance than `goal` uses.
    #spring = atRest(inX(1));
    #lettingOut;
    #doubt;

    /**
     * @param {number} lettingOut The stiffness with which the camera goes back out.
     * @param {number} doubt The share of the boom that a prediction always leaves, for each second that it looks ahead.
     */
    constructor(lettingOut = 10, doubt = 0) {
        this.#lettingOut = lettingOut;
        this.#doubt = doubt;
    }

    /** The fraction of the boom's length at which the camera is. */
    get value() {
        return this.#spring.position.x;
    }

    /** Puts the camera at rest at a distance along the boom. @param {Boom} boom @param {number} metres */
    land(boom, metres) {
        this.#spring = atRest(inX(boom.length > 0 ? metres / boom.length : 1));
    }

    /**
     * A pause has no time in which to ease, so turning lets the camera back out, by the whole boom in 90 degrees.
     * @param {Boom} last
     * @param {Boom} boom
     * @param {number} reach
     */
    letOutByTurning(last, boom, reach) {
        if (reach <= this.value * boom.length) return;
        const turned = angleBetween(sub(boom.wanted, boom.anchor), sub(last.wanted, last.anchor));
        this.#spring.position = inX(Math.min(this.value + turned / 90, reach / boom.length));
        this.goal = Math.max(this.goal, this.value);
    }

    /**
     * Eases the camera along the boom. The camera pulls in quickly to the smallest present or predicted clearance,
     * waits until the obstacle has passed, and then moves back out slowly.
     * @param {Boom} last
     * @param {Boom} boom
     * @param {number} reach
     * @param {number} grace
     * @param {number} seconds
     */
    ease(last, boom, reach, grace, seconds) {
        let room = 1;
        for (const [index, ahead] of foresight.entries()) {
            const coming = index === 0 ? boom : foresee(last, boom, ahead / seconds);
            const metres = index === 0 ? reach : coming.reach();
            if (this.graces[index].isOutlasted(coming, metres < coming.length, grace, seconds))
                room = Math.min(room, Math.max(metres / coming.length, this.#doubt * ahead));
        }
        // Without the tolerance, rounding errors would decide this test whenever the clearance is constant.
        this.#heldFor = room <= this.goal + 1e-5 ? 0 : this.#heldFor + seconds;
        this.goal = Math.min(room, this.goal + (this.#heldFor > foresight[1] ? recovery * seconds : 0));
        const pull = this.goal < this.value ? drawingIn : this.#lettingOut;
        this.#spring = advanceExact(this.#spring, inX(this.goal), inX(this.goal), pull, seconds);
        this.#spring.position = inX(clamp(this.value, 0, 1));
    }
}
