/** @import { BodyInput } from "./mount.js" */

import { placeAtTime, trackTime } from "../track.js";
import { railMount } from "./mount.js";

/** A camera that travels along its rail with the rail's own timing. */
export class RailBody {
    /** @param {BodyInput} input */
    step({ rig, track, time }) {
        return railMount(rig, track, placeAtTime(track, time), trackTime(track, time));
    }
}
