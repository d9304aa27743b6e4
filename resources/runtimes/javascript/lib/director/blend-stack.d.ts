/** Two times that are less than this many seconds apart count as the same, so rounding never moves a cut by a frame. */
export const sameInstant: 1e-9;
/**
 * One change of camera, which blends in over all the layers before it. `shown` is the result in the latest frame.
 * @typedef {{source: Source, time: number, seconds: number, blend: Blend, shown?: AimedFrame, velocity: Vec3}} Layer
 */
/**
 * Keeps track of which camera is live, and cuts or blends when that changes. A blend that is interrupted goes on
 * underneath the next one, so the picture never jumps in position or velocity.
 */
export class BlendStack {
    /** @param {Source} first */
    constructor(first: Source);
    /** What is on screen, or is being blended to. */
    get live(): Source;
    get isBlending(): boolean;
    /** The sources that the latest step showed, with the one that was chosen last at the end. */
    get sources(): Source[];
    /** Moves what the blends remember along with their cameras. @param {Carry} by */
    carry(by: Carry): void;
    /** Whether a camera is live, or is still part of a blend. @param {Source} source */
    shows(source: Source): boolean;
    /**
     * Makes another camera live.
     * @param {Source} source
     * @param {number} time
     * @param {{blend: number, curve: BlendCurve, route: BlendRoute}} transition
     */
    change(source: Source, time: number, { blend, curve, route }: {
        blend: number;
        curve: BlendCurve;
        route: BlendRoute;
    }): void;
    /**
     * Returns the frame to show, and the source that has most weight in it. Call this once for each picture, in order
     * of time.
     * @param {number} time
     * @param {number} aspect
     * @param {Obstacles} [world]
     * @returns {{frame: FocusedFrame, source: Source}}
     */
    step(time: number, aspect: number, world?: Obstacles): {
        frame: FocusedFrame;
        source: Source;
    };
    #private;
}
/**
 * One change of camera, which blends in over all the layers before it. `shown` is the result in the latest frame.
 */
export type Layer = {
    source: Source;
    time: number;
    seconds: number;
    blend: Blend;
    shown?: AimedFrame;
    velocity: Vec3;
};
import type { Source } from "./sources.js";
import type { Carry } from "../carry.js";
import type { BlendCurve } from "../format.js";
import type { BlendRoute } from "../format.js";
import type { Obstacles } from "../world.js";
import type { FocusedFrame } from "../format.js";
import { Blend } from "./blend.js";
import type { AimedFrame } from "./blend.js";
import type { Vec3 } from "../format.js";
