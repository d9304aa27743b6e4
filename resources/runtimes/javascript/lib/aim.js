// Decides which way a camera looks. All directions are unit vectors.

/** @import { Aim, Quat, Vec3 } from "./format.js" */
import { clamp, degrees, halfSize } from "./numbers.js";
import * as Q from "./rotation.js";
import { lagBehind } from "./spring.js";
import { angleBetween, cross, dot, length, lerp, unit, vec, worldUp, xAxis, zAxis } from "./vector.js";

const twistPerDegreeSwung = 4;
const twistPerSecond = 60;

/**
 * Returns the angle in degrees about the view axis that turns a camera's top towards `up`, or 0 if the camera looks
 * along `up`.
 * @type {(rotation: Quat, up: Vec3) => number}
 */
function tiltFrom(rotation, up) {
    const forward = Q.forwardOf(rotation);
    const [from, to] = [Q.rotate(rotation, xAxis), cross(forward, up)];
    return length(to) < 1e-6 ? 0 : degrees(Math.atan2(dot(forward, cross(from, to)), dot(from, to)));
}

/**
 * Returns the rotation that looks along the unit vector `forward` with a level horizon. If `forward` is straight up or
 * down, `yaw` gives the heading.
 * @type {(forward: Vec3, up?: Vec3, yaw?: number) => Quat}
 */
export function lookAlong(forward, up = worldUp, yaw = 0) {
    const rotation = Q.rotationOf(Q.yawOf(forward, yaw), Q.pitchOf(forward));
    return Q.multiply(Q.turn(forward, tiltFrom(rotation, up)), rotation);
}

/**
 * Turns a camera to look along `forward`, keeping its horizon as level as possible. A level horizon would need an
 * instant half turn as the view passes straight up or down. So the camera may twist only in proportion to how far its
 * view swings, plus a little for each second, and it passes through the vertical tilted.
 * @type {(before: Quat, forward: Vec3, up: Vec3, seconds: number) => Quat}
 */
export function keepLooking(before, forward, up, seconds) {
    const was = Q.forwardOf(before);
    const carried = Q.multiply(Q.swing(was, forward, Q.rotate(before, worldUp)), before);
    const most = twistPerDegreeSwung * angleBetween(was, forward) + twistPerSecond * seconds;
    return Q.normalise(Q.multiply(Q.turn(forward, clamp(tiltFrom(carried, up), -most, most)), carried));
}

/** @typedef {Pick<Aim, "screenX" | "screenY" | "deadWidth" | "deadHeight" | "damping">} Framing */

/** Whether a framing depends on earlier frames. @type {(aim: Framing) => boolean} */
export const remembers = (aim) => aim.deadWidth > 0 || aim.deadHeight > 0 || aim.damping > 0;

/** Aims a camera to keep a target at its chosen screen position, with the lens of one frame. */
export class Framer {
    #aim;
    #halfWidth;
    #halfHeight;
    #roll;
    #level;

    /**
     * @param {Framing} aim
     * @param {{fovVertical: number, fovHorizontal: number}} fovs
     * @param {number} roll
     * @param {Vec3} up
     */
    constructor(aim, fovs, roll, up) {
        this.#aim = aim;
        this.#halfWidth = halfSize(fovs.fovHorizontal);
        this.#halfHeight = halfSize(fovs.fovVertical);
        this.#roll = Q.turn(zAxis, roll);
        this.#level = Q.swing(up, worldUp, zAxis);
    }

    /** @param {Vec3} target */
    onPlace(target) {
        return this.#putting(target, this.#aim.screenX, this.#aim.screenY);
    }

    /**
     * Returns the view direction after a frame in which the direction to the target changed. The frame is divided into
     * small substeps, so the result does not depend on the frame rate.
     * @param {Vec3} forward
     * @param {Vec3} targetBefore
     * @param {Vec3} target
     * @param {number} seconds
     */
    advance(forward, targetBefore, target, seconds) {
        if (!remembers(this.#aim)) return this.onPlace(target);
        const steps = clamp(Math.ceil(seconds * 120 - 1e-6), 1, 240);
        /** @param {number} done */
        const goal = (done) => this.#intoDeadZone(forward, unit(lerp(targetBefore, target, done / steps), target));
        for (let step = 0; step < steps; ++step)
            forward = unit(lagBehind(forward, goal(step), goal(step + 1), this.#aim.damping, seconds / steps), target);
        return forward;
    }

    /**
     * @param {Vec3} target
     * @param {number} x
     * @param {number} y
     */
    #putting(target, x, y) {
        const seen = Q.rotate(this.#roll, unit(vec((2 * x - 1) * this.#halfWidth, (1 - 2 * y) * this.#halfHeight, -1)));
        const to = Q.rotate(this.#level, target);
        const pitch = degrees(Math.asin(clamp(to.y / Math.hypot(seen.y, seen.z), -1, 1)) - Math.atan2(seen.y, -seen.z));
        const yaw = Q.yawOf(to) - Q.yawOf(Q.rotate(Q.turn(xAxis, pitch), seen));
        return Q.rotate(Q.inverse(this.#level), Q.forwardOf(Q.rotationOf(yaw, pitch)));
    }

    /**
     * @param {Vec3} forward
     * @param {Vec3} target
     */
    #intoDeadZone(forward, target) {
        const { screenX, screenY, deadWidth, deadHeight } = this.#aim;
        const view = Q.multiply(lookAlong(Q.rotate(this.#level, forward)), this.#roll);
        const seen = Q.rotate(Q.inverse(view), Q.rotate(this.#level, target));
        const depth = Math.max(-seen.z, 1e-6);
        return this.#putting(
            target,
            clamp((1 + seen.x / depth / this.#halfWidth) / 2, screenX - deadWidth / 2, screenX + deadWidth / 2),
            clamp((1 - seen.y / depth / this.#halfHeight) / 2, screenY - deadHeight / 2, screenY + deadHeight / 2),
        );
    }
}
