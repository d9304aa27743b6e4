export function lookAlong(forward: Vec3, up?: Vec3, yaw?: number): Quat;
export function keepLooking(before: Quat, forward: Vec3, up: Vec3, seconds: number): Quat;
/** @typedef {Pick<Aim, "screenX" | "screenY" | "deadWidth" | "deadHeight" | "damping">} Framing */
/** Whether a framing depends on earlier frames. @type {(aim: Framing) => boolean} */
export const remembers: (aim: Framing) => boolean;
/** Aims a camera to keep a target at its chosen screen position, with the lens of one frame. */
export class Framer {
    /**
     * @param {Framing} aim
     * @param {{fovVertical: number, fovHorizontal: number}} fovs
     * @param {number} roll
     * @param {Vec3} up
     */
    constructor(aim: Framing, fovs: {
        fovVertical: number;
        fovHorizontal: number;
    }, roll: number, up: Vec3);
    /** @param {Vec3} target */
    onPlace(target: Vec3): Vec3;
    /**
     * Returns the view direction after a frame in which the direction to the target changed. The frame is divided into
     * small substeps, so the result does not depend on the frame rate.
     * @param {Vec3} forward
     * @param {Vec3} targetBefore
     * @param {Vec3} target
     * @param {number} seconds
     */
    advance(forward: Vec3, targetBefore: Vec3, target: Vec3, seconds: number): Vec3;
    #private;
}
export type Framing = Pick<Aim, "screenX" | "screenY" | "deadWidth" | "deadHeight" | "damping">;
import type { Vec3 } from "./format.js";
import type { Quat } from "./format.js";
import type { Aim } from "./format.js";
