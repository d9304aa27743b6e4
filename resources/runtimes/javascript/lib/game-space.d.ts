/** An export's space, together with how far the game has since shifted its world. It converts as `Space` does. */
export class GameSpace {
    /** @param {Space} exported */
    constructor(exported: Space);
    exported: Space;
    unit: number;
    /** The degrees by which the world has turned. */
    get yaw(): number;
    /**
     * Moves the world, and turns it about a point.
     * @param {Vec3} centre In the project's space.
     * @param {Vec3} offset In the game's space.
     * @param {number} yaw
     */
    shift(centre: Vec3, offset: Vec3, yaw: number): void;
    /** @param {Vec3} v */
    directionOut(v: Vec3): Vec3;
    /** @param {Vec3} v */
    directionIn(v: Vec3): Vec3;
    /** @param {Vec3} p */
    positionOut(p: Vec3): Vec3;
    /** @param {Vec3} p */
    positionIn(p: Vec3): Vec3;
    /** @param {FocusedFrame} frame */
    frameOut(frame: FocusedFrame): FocusedFrame;
    #private;
}
import type { Space } from "./space.js";
import type { Vec3 } from "./format.js";
import type { FocusedFrame } from "./format.js";
