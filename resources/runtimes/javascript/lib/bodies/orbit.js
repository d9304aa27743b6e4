/** @import { Carry } from "../carry.js" */
/** @import { Vec3 } from "../format.js" */
/** @import { Spring } from "../spring.js" */
/** @import { BodyInput, Mount } from "./mount.js" */

import { clamp, degrees, halfSize } from "../numbers.js";
import { forwardOf, inverse, multiply, rotate, rotationOf, turn } from "../rotation.js";
import { advanceExact, atRest, limitLag } from "../spring.js";
import { add, addScaled, sub, vec, worldUp, zero } from "../vector.js";
import { figureRadius, levelled, tilted } from "./mount.js";

const shortestRope = 0.5;
const easedFrom = 0.6; // The share of the safe area's room beyond which a lag is eased off.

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
 * Returns the share of a lag, given along the camera's axes, that keeps the subject in the safe area. A small lag is
 * kept whole, and a larger one is eased off, so that the camera never meets a hard limit.
 * @type {(input: BodyInput, lag: Vec3) => number}
 */
function safeShareOf({ rig: { body, lens }, aspect, height, aimHeight }, lag) {
    if (body.distance <= 0) return 0;
    const high = (body.safeArea * halfSize(lens.fov)) / (lens.fovAxis === "vertical" ? 1 : aspect);
    /**
     * How much of the room up to one edge the lag uses. The subject's own `extent` takes a part of that room.
     * @type {(aside: number, slope: number, extent: number) => number}
     */
    const usedBy = (aside, slope, extent) => {
        const whole = slope * body.distance;
        return (aside - slope * lag.z) / clamp(whole - extent, whole / 4, (whole * 3) / 4);
    };
    const used = Math.max(
        usedBy(lag.y, high, aimHeight),
        usedBy(-lag.y, high, height - aimHeight),
        usedBy(Math.abs(lag.x), high * aspect, Math.abs(body.shoulder) + figureRadius(height)),
        lag.z / body.distance,
    );
    if (used <= easedFrom) return 1;
    return (easedFrom + (1 - easedFrom) * Math.tanh((used - easedFrom) / (1 - easedFrom))) / used;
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
        const lag = sub(pivot.position, anchor);
        const centre =
            safeArea > 0 ? addScaled(anchor, lag, safeShareOf(input, rotate(inverse(rotation), lag))) : pivot.position;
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
