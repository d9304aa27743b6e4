/** @import { FadedObject, FocusedFrame, Frame } from "./format.js" */
/** @import { World } from "./world.js" */
/** A frame of a live camera or a director. It knows its camera's world, so that `applyFrame` can fade things there. */
export class LiveFrame {
    /** Returns null if the frame's camera had no world, and undefined for any other frame. @param {Frame} frame */
    static worldOf(frame: Frame): World | null | undefined;
    /**
     * @param {FocusedFrame} frame
     * @param {number} fadeDistance
     * @param {FadedObject[]} faded
     * @param {World | null} world
     */
    constructor(frame: FocusedFrame, fadeDistance: number, faded: FadedObject[], world: World | null);
    time: number;
    position: import("./format.js").Vec3;
    rotation: import("./format.js").Quat;
    fovVertical: number;
    fovHorizontal: number;
    near: number;
    far: number;
    cut: boolean;
    jump: boolean;
    focusDistance: number;
    fStop: number;
    /** How far the picture has faded to black, from 0 to 1. */
    black: number;
    /** How fast the world runs, which may be 0. */
    timeScale: number;
    /** Surfaces that are nearer than this dissolve. */
    fadeDistance: number;
    /** The occluders that are faded, and the subject if it is too near. */
    faded: FadedObject[];
    #private;
}
import type { FadedObject } from "./format.js";
import type { Frame } from "./format.js";
import type { World } from "./world.js";
import type { FocusedFrame } from "./format.js";
