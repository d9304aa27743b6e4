/**
 * Moves along a rail beside the subject, on a spring that acts along the rail. On a closed rail, distances keep
 * counting past the rail's length, so crossing the seam needs no special handling.
 */
export class Dolly {
    /**
     * Returns the dolly's place after a frame. In its first frame it is at rest at its goal.
     * @param {Rig} rig
     * @param {Track} track
     * @param {Vec3} subject
     * @param {number} seconds
     */
    step(rig: Rig, track: Track, subject: Vec3, seconds: number): import("./track.js").Place;
    #private;
}
import type { Rig } from "./rig.js";
import type { Track } from "./track.js";
import type { Vec3 } from "./format.js";
