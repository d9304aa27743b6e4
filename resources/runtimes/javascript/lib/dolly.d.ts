/**
 * Moves along a rail beside the subject, on a spring that acts along the rail. On a closed rail, distances keep
 * counting past the rail's length, so crossing the seam needs no special handling.
 */
export class Dolly {
    /**
     * Creates a dolly that is at rest at its goal.
     * @param {Track} track
     * @param {Body} body
     * @param {Vec3} subject
     * @param {Track} [guide] A second rail, which the subject walks along.
     */
    constructor(track: Track, body: Body, subject: Vec3, guide?: Track);
    get place(): import("./track.js").Place;
    /** Takes new settings, and carries on. @param {Track} track @param {Body} body @param {Track} [guide] */
    retune(track: Track, body: Body, guide?: Track): void;
    /**
     * @param {Vec3} subject
     * @param {number} seconds
     */
    advance(subject: Vec3, seconds: number): void;
    #private;
}
import type { Track } from "./track.js";
import type { Body } from "./format.js";
import type { Vec3 } from "./format.js";
