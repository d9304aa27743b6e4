/** @import { BodyInput, Mount } from "./mount.js" */

import { remainder } from "../numbers.js";
import { heading, yawOf } from "../rotation.js";
import { advanceEuler, advanceExact } from "../spring.js";
import { across, dot, length, scale, sub, unit, worldUp } from "../vector.js";
import { behind } from "./follow.js";
import { springOf } from "./mount.js";

const degreesPerSecond = 65;
const turnedBack = -0.5; // The cosine of 120 degrees.

/** A camera that a critically damped spring pulls towards the place where a follow camera would be. */
export class SpringBody {
    /** @type {number | undefined} */
    #goalYaw;
    #swinging = false;

    /**
     * Moves the goal round the subject, and returns its yaw. It stays straight behind, except that it swings at a
     * limited rate after a subject that has turned back on the camera. With smooth collision it always has that limit.
     * @param {BodyInput} input
     */
    #swingGoal({ rig, subject, subjectYaw, seconds, before }) {
        const most = degreesPerSecond * seconds;
        const eases = rig.collision.mode === "smooth";
        let yaw = this.#goalYaw ?? subjectYaw;
        if (before && !this.#swinging && Math.abs(subjectYaw - yaw) > most) {
            const ahead = scale(across(sub(subject, before.position), worldUp), rig.body.distance);
            this.#swinging = eases || dot(ahead, heading(subjectYaw)) < turnedBack * length(ahead);
            if (this.#swinging && !eases) yaw = yawOf(unit(ahead));
        }
        const gap = this.#swinging ? remainder(subjectYaw - yaw, 360) : 0;
        this.#swinging = Math.abs(gap) > most;
        return (this.#goalYaw = this.#swinging ? yaw + Math.sign(gap) * most : subjectYaw);
    }

    /** @param {BodyInput} input @returns {Mount} */
    step(input) {
        const { rig, subject, seconds, before } = input;
        const { integrator, stiffness } = rig.body;
        const mount = behind(rig.body, subject, this.#swingGoal(input));
        const ideal = mount.position;
        if (!before) return mount;
        const { position, velocity } =
            integrator === "euler"
                ? advanceEuler(springOf(before), ideal, stiffness, seconds)
                : advanceExact(springOf(before), before.ideal ?? before.position, ideal, stiffness, seconds);
        return { position, forward: mount.forward, up: mount.up, yaw: mount.yaw, keyTime: 0, ideal, velocity };
    }
}
