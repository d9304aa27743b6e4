/** @type {(rail: RailData) => Track} */
export const trackOf: (rail: RailData) => Track;
/** A path to sample. Past its ends an open one stops, and a closed one goes round again. */
export class Rail {
    /**
     * @param {RailData} data
     * @param {Space} space
     */
    constructor(data: RailData, space: Space);
    /** @readonly */
    readonly closed: boolean;
    /** @readonly */
    readonly length: number;
    /** @readonly */
    readonly duration: number;
    /** @param {number} seconds */
    positionAtTime(seconds: number): Vec3;
    /** @param {number} distance */
    positionAtDistance(distance: number): Vec3;
    /** The unit tangent. @param {number} distance */
    directionAtDistance(distance: number): Vec3;
    /** How far along the rail it comes nearest to a point. @param {Vec3} point */
    nearestDistance(point: Vec3): number;
    #private;
}
import type { RailData } from "./format.js";
import type { Track } from "./track.js";
import type { Vec3 } from "./format.js";
import type { Space } from "./space.js";
