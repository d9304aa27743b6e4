/** A camera's or a sequence's whole performance, baked. */
export class Take {
    /**
     * @param {TakeData} data
     * @param {number} fps
     */
    constructor(data: TakeData, fps: number);
    /** @readonly */
    readonly duration: number;
    /** @readonly */
    readonly loop: boolean;
    /**
     * The camera at any time, between frames too. A loop goes round again; anything else rests on its last frame.
     * @param {number} seconds
     * @returns {Frame}
     */
    frameAt(seconds: number): Frame;
    /**
     * The events with from < time <= to. Start with a negative `from` to get one at 0.
     * @param {number} from
     * @param {number} to
     * @returns {TakeEvent[]}
     */
    eventsBetween(from: number, to: number): TakeEvent[];
    #private;
}
import type { Frame } from "./format.js";
import type { TakeEvent } from "./format.js";
import type { TakeData } from "./format.js";
