/** @import { BodyInput } from "./mount.js" */

import { Dolly } from "../dolly.js";
import { timeAt } from "../track.js";
import { railMount } from "./mount.js";

/** A camera that moves along its rail to stay beside its subject. */
export class DollyBody {
    #dolly = new Dolly();

    /** @param {BodyInput} input */
    step({ rig, track, subject, seconds }) {
        const place = this.#dolly.step(rig, track, subject, seconds);
        return railMount(rig, track, place, timeAt(track, place));
    }
}
