/** @import { Carry } from "../carry.js" */
/** @import { Vec3 } from "../format.js" */
/** @import { Spring } from "../spring.js" */
/** @import { BodyInput, Mount } from "./mount.js" */

import { clamp, degrees, halfSize } from "../numbers.js";
import { forwardOf, inverse, multiply, rotate, rotationOf, turn } from "../rotation.js";
import { advanceExact, atRest, limitLag } from "../spring.js";
import { add, sub, vec, worldUp, zero } from "../vector.js";
import { figureRadius, levelled, tilted } from "./mount.js";

const shortestRope = 0.5;
const nearing = 0.6; // Coming nearer may use this much of the safe area's room, and the rest is for the sides.

/**
 * Turns the view as if the camera were pulled along on a rope, by a pivot that has just moved.
 * @type {(input: BodyInput, moved: Vec3) => void}
 */
function drag(input, moved) {
    const [{ distance, leash }, { view }] = [input.rig.body, input];
    const seen = rotate(turn(worldUp, -view.yaw), levelled(input, moved));
    view.yaw += leash * degrees(Math.atan2(-seen.x, Math.abs(Math.max(distance, shortestRope) - seen.z)));
}

/**
 * Eases a lag off, so that it never reaches `most` either way. Up to `held` metres of a negative one, which is what a
 * jump gives, are kept whole.
 * @type {(metres: number, most: number, held?: number) => number}
 */
function eased(metres, most, held = 0) {
    const whole = metres < 0 ? Math.min(-metres, held, 0.75 * most) : 0;
    return (most - whole) * Math.tanh((metres + whole) / (most - whole)) - whole;
}

/**
 * The share of the way to one edge of the safe area that the subject's own `extent` leaves free.
 * @type {(way: number, extent: number) => number}
 */
const freeOf = (way, extent) => clamp(1 - extent / way, 0.25, 0.75);

/**
 * Returns the part of a lag, given along the camera's axes, that keeps the subject in the safe area. A small lag is
 * kept almost whole, and a larger one is eased off, so that the camera never meets a hard limit. Each axis is eased by
 * itself, so that a fall does not also pull the camera forwards.
 * @type {(input: BodyInput, lag: Vec3) => Vec3}
 */
function safePartOf({ rig: { body, lens }, aspect, height, aimHeight }, lag) {
    const { distance, holdHeight } = body;
    if (distance <= 0) return zero;
    const high = (body.safeArea * halfSize(lens.fov)) / (lens.fovAxis === "vertical" ? 1 : aspect);
    const wide = high * aspect;
    const below = freeOf(high * distance, aimHeight);
    const above = freeOf(high * distance, height - aimHeight);
    const beside = freeOf(wide * distance, Math.abs(body.shoulder) + figureRadius(height));
    const back = eased(lag.z, distance * (lag.z > 0 ? 1 : nearing * Math.min(below, above, beside)), holdHeight);
    return vec(
        eased(lag.x, wide * (beside * distance + back)),
        eased(lag.y, high * ((lag.y > 0 ? below : above) * distance + back), holdHeight),
        back,
    );
}

/** A camera that the player turns round its subject. The turn is immediate, and a spring follows the subject. */
export class OrbitBody {
    /** @type {Spring | undefined} */
    #pivot;
    #aim = zero;

    /** @param {Carry} by */
    carry(by) {
        this.#pivot &&= by.spring(this.#pivot);
        this.#aim = by.point(this.#aim);
    }

    /** @param {BodyInput} input @returns {Mount} */
    step(input) {
        const { stiffness, shoulder, distance, maxLag, leash, safeArea } = input.rig.body;
        const { aimPoint: aim, anchor, view, tilt, seconds } = input;
        let pivot = atRest(aim);
        if (this.#pivot) {
            const free = advanceExact(this.#pivot, this.#aim, aim, stiffness, seconds);
            pivot = limitLag(free, this.#aim, aim, maxLag, seconds);
            if (leash > 0 && !input.locked) drag(input, sub(pivot.position, this.#pivot.position));
        }
        this.#pivot = pivot;
        this.#aim = aim;

        const level = rotationOf(view.yaw, view.pitch);
        const rotation = tilt ? multiply(tilt, level) : level;
        const lag = rotate(inverse(rotation), sub(pivot.position, anchor));
        const centre = safeArea > 0 ? add(anchor, rotate(rotation, safePartOf(input, lag))) : pivot.position;
        const arm = rotate(rotation, vec(shoulder, 0, distance));
        return {
            position: add(centre, arm),
            forward: forwardOf(rotation),
            up: tilted(input, worldUp),
            yaw: view.yaw,
            keyTime: 0,
            pitch: view.pitch,
            ideal: add(aim, arm),
            velocity: pivot.velocity,
        };
    }
}
