/** @import { FadedObject, FocusedFrame, Frame } from "./format.js" */
/** @import { World } from "./world.js" */

/** A frame of a live camera or a director. It knows its camera's world, so that `applyFrame` can fade things there. */
export class LiveFrame {
    #world;

    /**
     * @param {FocusedFrame} frame
     * @param {number} fadeDistance
     * @param {FadedObject[]} faded
     * @param {World | null} world
     */
    constructor(frame, fadeDistance, faded, world) {
        this.#world = world;
        this.time = frame.time;
        this.position = frame.position;
        this.rotation = frame.rotation;
        this.fovVertical = frame.fovVertical;
        this.fovHorizontal = frame.fovHorizontal;
        this.near = frame.near;
        this.far = frame.far;
        this.cut = frame.cut;
        this.jump = frame.jump;
        this.focusDistance = frame.focusDistance;
        this.fStop = frame.fStop;
        /** How far the picture has faded to black, from 0 to 1. */
        this.black = frame.black;
        /** How fast the world runs, which may be 0. */
        this.timeScale = frame.timeScale;
        /** Surfaces that are nearer than this dissolve. */
        this.fadeDistance = fadeDistance;
        /** The occluders that are faded, and the subject if it is too near. */
        this.faded = faded;
    }

    /** Returns null if the frame's camera had no world, and undefined for any other frame. @param {Frame} frame */
    static worldOf(frame) {
        return #world in frame ? frame.#world : undefined;
    }
}
