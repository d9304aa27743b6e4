/** Rides a rail on a spring that acts along it. On a closed one its distances count on, so the seam is no event. */
export class Dolly {
    /**
     * Starts at rest.
     * @param {Track} track
     * @param {Body} body
     * @param {Vec3} subject
     */
    constructor(track: Track, body: Body, subject: Vec3);
    get place(): import("./track.js").Place;
    /**
     * @param {Vec3} subject
     * @param {number} seconds
     */
    advance(subject: Vec3, seconds: number): void;
    #private;
}
import type { Vec3 } from "./format.js";
import type { Track } from "./track.js";
import type { Body } from "./format.js";
