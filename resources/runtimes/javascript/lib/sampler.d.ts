export class Sampler {
    /**
     * @param {Track} track
     * @param {Space} space
     */
    constructor({ closed, length, buckets, pieces, segments }: Track, space: Space);
    /** @param {number} distance @returns {Vec3} */
    at(distance: number): Vec3;
    #private;
}
import type { Vec3 } from "./format.js";
import type { Track } from "./track.js";
import type { Space } from "./space.js";
