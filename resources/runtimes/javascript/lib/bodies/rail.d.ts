/** A camera that travels along its rail with the rail's own timing. */
export class RailBody {
    /** @param {BodyInput} input */
    step({ rig, track, time }: BodyInput): import("./mount.js").Mount;
}
import type { BodyInput } from "./mount.js";
