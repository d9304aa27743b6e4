/** @import { Carry } from "../carry.js" */
/** @import { BodyInput, Mount } from "./mount.js" */

import { remainder } from "../numbers.js";
import { heading, yawOf } from "../rotation.js";
import { advanceEuler, advanceExact, limitLag } from "../spring.js";
import { across, dot, length, scale, sub, unit, worldUp } from "../vector.js";
import { behind } from "./follow.js";
import { levelled, springOf } from "./mount.js";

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
    #swingGoal(input) {
        const { rig, subject, subjectYaw, seconds, before } = input;
        const most = degreesPerSecond * seconds;
        const eases = rig.collision.mode === "smooth";
        let yaw = this.#goalYaw ?? subjectYaw;
        if (before && !this.#swinging && Math.abs(subjectYaw - yaw) > most) {
            const ahead = scale(across(levelled(input, sub(subject, before.position)), worldUp), rig.body.distance);
            this.#swinging = eases || dot(ahead, heading(subjectYaw)) < turnedBack * length(ahead);
            if (this.#swinging && !eases) yaw = yawOf(unit(ahead));
        }
        const gap = this.#swinging ? remainder(subjectYaw - yaw, 360) : 0;
        this.#swinging = Math.abs(gap) > most;
        return (this.#goalYaw = this.#swinging ? yaw + Math.sign(gap) * most : subjectYaw);
    }

    /** @param {Carry} by */
    carry(by) {
        if (this.#goalYaw !== undefined) this.#goalYaw += by.yaw;
    }

    /** @param {BodyInput} input @returns {Mount} */
    step(input) {
        const { rig, seconds, before } = input;
        const { integrator, stiffness, maxLag } = rig.body;
        const mount = behind(input, this.#swingGoal(input));
        const ideal = mount.position;
        if (!before) return mount;
        const idealBefore = before.ideal ?? before.position;
        const free =
            integrator === "euler"
                ? advanceEuler(springOf(before), ideal, stiffness, seconds)
                : advanceExact(springOf(before), idealBefore, ideal, stiffness, seconds);
        const { position, velocity } = limitLag(free, idealBefore, ideal, maxLag, seconds);
        return { position, forward: mount.forward, up: mount.up, yaw: mount.yaw, keyTime: 0, ideal, velocity };
    }
}
