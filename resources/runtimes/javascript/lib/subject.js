/** @import { MoveStart, SubjectData, Vec3 } from "./format.js" */
/** @import { SteepSpan } from "./heading.js" */
/** @import { Space } from "./space.js" */
/** @import { Track } from "./track.js" */

import { eased } from "./easing.js";
import { steepSpansOf, walkingYawAt } from "./heading.js";
import { clamp, valueAt } from "./numbers.js";
import { heading, yawOf } from "./rotation.js";
import { placeAtTime, positionAt, sampleOf, trackTime, turnAt } from "./track.js";

/** @typedef {{position: Vec3, forward: Vec3}} SubjectPlace Where a subject's feet are, and which way it faces. */

/**
 * The degrees that a subject has still to turn through, at the start of a move.
 * @type {(move: MoveStart, seconds: number) => number}
 */
const turnLeftAt = ({ time, turnSeconds = 0, turnDegrees = 0 }, seconds) =>
    turnSeconds > 0 ? turnDegrees * (1 - eased((seconds - time) / turnSeconds, "inOut")) : 0;

/** A member of the cast, which a game places and animates while a take plays. */
export class Subject {
    #latest;
    #trackNamed;
    #space;
    /** @type {WeakMap<Track, SteepSpan[]>} */
    #spans = new WeakMap();

    /**
     * @param {() => SubjectData} latest
     * @param {(name: string) => Track} trackNamed
     * @param {Space} space
     */
    constructor(latest, trackNamed, space) {
        this.#latest = latest;
        this.#trackNamed = trackNamed;
        this.#space = space;
    }

    /** The subject as it was exported, with its size, its model and its gaits. */
    get data() {
        return this.#latest();
    }

    /**
     * Where the subject is at a time of its take. Throws an Error if the export lacks the rail that it is on then.
     * @param {number} seconds The world's time, from the take's `worldTimeAt`.
     * @returns {SubjectPlace}
     */
    placeAt(seconds) {
        const { data } = this;
        const move = data.moves.filter(({ time }) => time <= seconds + 1e-9).at(-1) ?? { ...data, time: 0 };
        const turnLeft = turnLeftAt(move, seconds);
        if (!move.rail) {
            if (turnLeft === 0) return { position: move.position, forward: move.forward };
            const marked = yawOf(this.#space.directionIn(move.forward));
            return { position: move.position, forward: this.#space.directionOut(heading(marked + turnLeft)) };
        }
        const [track, time] = [this.#trackNamed(move.rail), seconds - move.time];
        const spans = this.#spans.get(track) ?? steepSpansOf(track);
        this.#spans.set(track, spans);
        const place = placeAtTime(track, time);
        const keyTime = trackTime(track, time);
        const turn = turnAt(track, keyTime);
        const walking = turn ? yawOf(sampleOf(turn, turn.headings, keyTime)) : walkingYawAt(track, spans, place);
        const yaw = data.facing === "keys" ? valueAt(track.yaw, keyTime, walking) : walking;
        return {
            position: this.#space.positionOut(positionAt(track, place)),
            forward: this.#space.directionOut(heading(yaw + turnLeft)),
        };
    }

    /**
     * The clips that are playing at a time of its take. `time` is the second of the clip to show, which the game wraps
     * for a clip that loops. `weight` is from 0 to 1, and the gaits have what is left.
     * @param {number} seconds The world's time, from the take's `worldTimeAt`.
     */
    clipsAt(seconds) {
        return this.data.clips.flatMap(({ name, time, duration, blend, loop, speed = 1, start = 0 }) => {
            const inside = Math.min(seconds - time, time + duration - seconds);
            const weight = blend > 0 ? clamp(inside / blend, 0, 1) : 1;
            return inside < -1e-9 ? [] : [{ name, time: start + (seconds - time) * speed, weight, loop }];
        });
    }
}
