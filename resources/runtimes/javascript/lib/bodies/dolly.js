/** @import { BodyInput } from "./mount.js" */

import { Dolly } from "../dolly.js";
import { timeAt } from "../track.js";
import { railMount } from "./mount.js";

/** A camera that moves along its rail to stay beside its subject. */
export class DollyBody {
    /** @type {Dolly | undefined} */
    #dolly;

    /** @param {BodyInput} input */
    step({ camera, track, guide, subject, seconds }) {
        this.#dolly?.retune(track, camera.body, guide);
        this.#dolly?.advance(subject, seconds);
        this.#dolly ??= new Dolly(track, camera.body, subject, guide);
        const { place } = this.#dolly;
        return railMount(camera, track, place, timeAt(track, place));
    }
}
