/** @import { FocusedFrame, SubjectData, TakeData, TakeEvent } from "./format.js" */
/** @import { Subject } from "./subject.js" */

import { bothFovs, halfSize, mix, wrap } from "./numbers.js";
import { unpacked } from "./packed-frames.js";
import { slerp } from "./rotation.js";
import { lerp } from "./vector.js";

/**
 * Interpolates the focus. The aperture is what changes evenly, and an f-stop of 0 has none.
 * @type {(from: FocusedFrame, to: FocusedFrame, share: number) => {focusDistance: number, fStop: number}}
 */
export function mixFocus(from, to, share) {
    const focusDistance = mix(from.focusDistance, to.focusDistance, share);
    if (from.fStop === to.fStop) return { focusDistance, fStop: from.fStop };
    const aperture = mix(from.fStop > 0 ? 1 / from.fStop : 0, to.fStop > 0 ? 1 / to.fStop : 0, share);
    return { focusDistance, fStop: aperture > 1e-4 ? 1 / aperture : 0 };
}

/** The whole motion of a camera or a sequence, baked into frames. */
export class Take {
    #data;
    #fps;
    #castOf;
    /** @type {(() => Subject[]) | undefined} */
    #cast;

    /**
     * @param {TakeData} data
     * @param {number} fps
     * @param {(own: () => SubjectData[] | undefined) => () => Subject[]} castOf Follows the take's own cast, or the
     *     export's subjects while it has none.
     */
    constructor(data, fps, castOf) {
        this.#data = unpacked(data, fps);
        this.#fps = fps;
        this.#castOf = castOf;
    }

    get duration() {
        return this.#data.duration;
    }

    get loop() {
        return this.#data.loop;
    }

    /** Everyone who is in the take, with what they do in it. @returns {readonly Subject[]} */
    get cast() {
        this.#cast ??= this.#castOf(() => (this.#data.ownsCast ? this.#data.cast : undefined));
        return this.#cast();
    }

    /** The shots of a sequence or a director, as they fell. */
    get shots() {
        return this.#data.shots ?? [];
    }

    /** The sounds of a sequence. */
    get audio() {
        return this.#data.audio ?? [];
    }

    /** Plays a newer version of the take from now on. @param {TakeData} data @param {number} fps */
    replace(data, fps) {
        this.#data = unpacked(data, fps);
        this.#fps = fps;
    }

    /**
     * Returns the camera's frame at any time, interpolating between the baked frames. A looping take wraps around, and
     * any other take holds its last frame.
     * @param {number} seconds
     * @returns {FocusedFrame}
     */
    frameAt(seconds) {
        const time = this.#timeOf(seconds);
        const index = this.#indexAt(time);
        const frame = this.#baked(index);
        const share = (time - frame.time) * this.#fps;
        if (index + 1 === this.#data.frames.length || share < 1e-9) return frame;
        const next = this.#baked(index + 1);
        if (next.cut || next.jump) return frame;
        const aspect = halfSize(frame.fovHorizontal) / halfSize(frame.fovVertical);
        return {
            ...frame,
            time,
            position: lerp(frame.position, next.position, share),
            rotation: slerp(frame.rotation, next.rotation, share),
            ...bothFovs(mix(frame.fovVertical, next.fovVertical, share), "vertical", aspect),
            ...mixFocus(frame, next, share),
        };
    }

    /**
     * Returns the events with from < time <= to. Start with a negative `from` to include an event at time 0.
     * @param {number} from
     * @param {number} to
     * @returns {TakeEvent[]}
     */
    eventsBetween(from, to) {
        return this.#data.events.filter(({ time }) => from < time && time <= to);
    }

    /**
     * Whether a cut falls after `from`, up to and including `to`. A game that asks this with the times of its last
     * frame and its present one hears of each cut once, whatever its frame rate.
     * @param {number} from
     * @param {number} to
     */
    cutBetween(from, to) {
        /** @type {(after: number, until: number) => boolean} */
        const anyCut = (after, until) =>
            this.#data.frames.slice(this.#indexAt(after) + 1, this.#indexAt(until) + 1).some(({ cut }) => cut);
        if (!(to > from)) return false;
        if (this.loop && to - from >= this.duration) return anyCut(0, this.duration);
        const [start, end] = [this.#timeOf(from), this.#timeOf(to)];
        return start <= end ? anyCut(start, end) : anyCut(start, this.duration) || anyCut(0, end);
    }

    /** @param {number} seconds */
    #timeOf(seconds) {
        return (this.loop ? wrap(seconds, this.duration) : Math.max(seconds, 0)) || 0;
    }

    /** @param {number} time */
    #indexAt(time) {
        return Math.min(Math.floor(time * this.#fps + 1e-9), this.#data.frames.length - 1);
    }

    /** Returns a copy of a frame, which the game may change. @param {number} index @returns {FocusedFrame} */
    #baked(index) {
        const frame = this.#data.frames[index];
        const { position, rotation, focusDistance = 0, fStop = 0 } = frame;
        return { ...frame, position: { ...position }, rotation: { ...rotation }, focusDistance, fStop };
    }
}
