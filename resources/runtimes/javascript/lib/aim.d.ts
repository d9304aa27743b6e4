export function lookAlong(forward: Vec3, up?: Vec3, yaw?: number): Quat;
export function keepLooking(before: Quat, forward: Vec3, up: Vec3, seconds: number): Quat;
/** Whether a framing depends on earlier frames. @type {(aim: Aim) => boolean} */
export const remembers: (aim: Aim) => boolean;
/** Puts a target where it belongs in the picture, at one frame's lens. */
export class Framer {
    /**
     * @param {Aim} aim
     * @param {{fovVertical: number, fovHorizontal: number}} fovs
     * @param {number} roll
     * @param {Vec3} up
     */
    constructor(aim: Aim, fovs: {
        fovVertical: number;
        fovHorizontal: number;
    }, roll: number, up: Vec3);
    /** @param {Vec3} target */
    onPlace(target: Vec3): Vec3;
    /**
     * The way to look after a frame. It goes in small steps of its own, so the frame rate does not show.
     * @param {Vec3} forward
     * @param {Vec3} targetBefore
     * @param {Vec3} target
     * @param {number} seconds
     */
    advance(forward: Vec3, targetBefore: Vec3, target: Vec3, seconds: number): Vec3;
    #private;
}
import type { Vec3 } from "./format.js";
import type { Quat } from "./format.js";
import type { Aim } from "./format.js";
