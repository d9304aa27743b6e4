/** @import { BodyInput, Mount } from "./mount.js" */

import { remainder } from "../numbers.js";
import { forwardOf, rotate, rotationOf } from "../rotation.js";
import { advanceExact, atRest } from "../spring.js";
import { add, vec, worldUp, zero } from "../vector.js";

const driftLag = 0.5; // Seconds in which the drift back behind the subject makes up 63% of the way.

/**
 * The drift gathers speed over its first second. This is how long it has gone on, counted at full speed.
 * @param {number} seconds Since the drift began.
 */
const drifted = (seconds) => (seconds < 1 ? Math.max(seconds, 0) ** 2 / 2 : seconds - 0.5);

/** A camera that the player turns round its subject. The turn is immediate, and a spring follows the subject. */
export class OrbitBody {
    #started = false;
    #yaw = 0;
    #pitch = 0;
    #idleFor = 0;
    #pivot = atRest(zero);
    #aim = zero;

    /**
     * Applies the player's input, or else drifts back behind the subject once there has been none for long enough.
     * @param {BodyInput} input
     */
    #turnView({ rig: { body }, subjectYaw, seconds, look, waiting }) {
        /** @param {number} pitch */
        const allowed = (pitch) => Math.max(Math.min(pitch, body.maxPitch), body.minPitch);
        if (!this.#started || waiting) {
            this.#yaw = subjectYaw;
            this.#pitch = allowed(body.pitch);
            return;
        }
        this.#idleFor = look.yaw !== 0 || look.pitch !== 0 ? 0 : this.#idleFor + seconds;
        this.#yaw += look.yaw;
        this.#pitch = allowed(this.#pitch + look.pitch);
        if (body.recentre <= 0) return;
        const past = this.#idleFor - body.recentre;
        const share = 1 - Math.exp((drifted(past - seconds) - drifted(past)) / driftLag);
        this.#yaw += remainder(subjectYaw - this.#yaw, 360) * share;
        this.#pitch += (allowed(body.pitch) - this.#pitch) * share;
    }

    /** @param {BodyInput} input @returns {Mount} */
    step(input) {
        const { stiffness, shoulder, distance } = input.rig.body;
        this.#turnView(input);
        const aim = input.aimPoint;
        this.#pivot = this.#started ? advanceExact(this.#pivot, this.#aim, aim, stiffness, input.seconds) : atRest(aim);
        this.#aim = aim;
        this.#started = true;
        const rotation = rotationOf(this.#yaw, this.#pitch);
        const arm = rotate(rotation, vec(shoulder, 0, distance));
        return {
            position: add(this.#pivot.position, arm),
            forward: forwardOf(rotation),
            up: worldUp,
            yaw: this.#yaw,
            keyTime: 0,
            pitch: this.#pitch,
            ideal: add(aim, arm),
            velocity: this.#pivot.velocity,
        };
    }
}
