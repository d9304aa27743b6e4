/** @import { Frame, TakeData, TakeEvent } from "./format.js" */
import { bothFovs, halfSize, wrap } from "./numbers.js";
import { slerp } from "./rotation.js";
import { lerp } from "./vector.js";

/** A camera's or a sequence's whole performance, baked. */
export class Take {
    #data;
    #fps;

    /**
     * @param {TakeData} data
     * @param {number} fps
     */
    constructor(data, fps) {
        this.#data = data;
        this.#fps = fps;
        /** @readonly */
        this.duration = data.duration;
        /** @readonly */
        this.loop = data.loop;
    }

    /**
     * The camera at any time, between frames too. A loop goes round again; anything else rests on its last frame.
     * @param {number} seconds
     * @returns {Frame}
     */
    frameAt(seconds) {
        const { frames } = this.#data;
        const time = (this.loop ? wrap(seconds, this.duration) : Math.max(seconds, 0)) || 0;
        const index = Math.min(Math.floor(time * this.#fps + 1e-9), frames.length - 1);
        const frame = frames[index];
        const next = frames.at(index + 1);
        const share = (time - frame.time) * this.#fps;
        if (!next || share < 1e-9 || next.cut || next.jump)
            return { ...frame, position: { ...frame.position }, rotation: { ...frame.rotation } };
        const aspect = halfSize(frame.fovHorizontal) / halfSize(frame.fovVertical);
        return {
            ...frame,
            time,
            position: lerp(frame.position, next.position, share),
            rotation: slerp(frame.rotation, next.rotation, share),
            ...bothFovs(frame.fovVertical + (next.fovVertical - frame.fovVertical) * share, "vertical", aspect),
        };
    }

    /**
     * The events with from < time <= to. Start with a negative `from` to get one at 0.
     * @param {number} from
     * @param {number} to
     * @returns {TakeEvent[]}
     */
    eventsBetween(from, to) {
        return this.#data.events.filter(({ time }) => from < time && time <= to);
    }
}
