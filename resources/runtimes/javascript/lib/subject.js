/** @import { SubjectData, Vec3 } from "./format.js" */
/** @import { SteepSpan } from "./heading.js" */
/** @import { Space } from "./space.js" */
/** @import { Track } from "./track.js" */

import { steepSpansOf, walkingYawAt } from "./heading.js";
import { clamp, valueAt } from "./numbers.js";
import { heading, yawOf } from "./rotation.js";
import { placeAtTime, positionAt, sampleOf, trackTime, turnAt } from "./track.js";

/** @typedef {{position: Vec3, forward: Vec3}} SubjectPlace Where a subject's feet are, and which way it faces. */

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
     * Where the subject is at a second of its take. Throws an Error if the export lacks the rail that it is on then.
     * @param {number} seconds
     * @returns {SubjectPlace}
     */
    placeAt(seconds) {
        const { data } = this;
        const move = data.moves.filter(({ time }) => time <= seconds + 1e-9).at(-1) ?? { ...data, time: 0 };
        if (!move.rail) return { position: move.position, forward: move.forward };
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
            forward: this.#space.directionOut(heading(yaw)),
        };
    }

    /**
     * The clips that are playing at a second of its take. `time` is the seconds since the clip began, which the game
     * wraps for a clip that loops. `weight` is from 0 to 1, and the gaits have what is left.
     * @param {number} seconds
     */
    clipsAt(seconds) {
        return this.data.clips.flatMap(({ name, time, duration, blend, loop }) => {
            const inside = Math.min(seconds - time, time + duration - seconds);
            const weight = blend > 0 ? clamp(inside / blend, 0, 1) : 1;
            return inside < -1e-9 ? [] : [{ name, time: seconds - time, weight, loop }];
        });
    }
}
