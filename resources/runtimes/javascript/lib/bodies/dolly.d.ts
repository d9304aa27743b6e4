/** A camera that moves along its rail to stay beside its subject. */
export class DollyBody {
    /** @param {BodyInput} input */
    step({ rig, track, subject, seconds }: BodyInput): import("./mount.js").Mount;
    #private;
}
import type { BodyInput } from "./mount.js";
