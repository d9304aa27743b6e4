/** @type {(rail: RailData) => Track} */
export const trackOf: (rail: RailData) => Track;
/** A rail that a game can sample. An open rail stops at its ends, and a closed rail wraps around. */
export class Rail {
    /**
     * @param {RailData} data
     * @param {Space} space
     */
    constructor(data: RailData, space: Space);
    get closed(): boolean;
    get length(): number;
    get duration(): number;
    /** Samples a newer version of the rail from now on. @param {RailData} data */
    replace(data: RailData): void;
    /** @param {number} seconds */
    positionAtTime(seconds: number): Vec3;
    /** @param {number} distance */
    positionAtDistance(distance: number): Vec3;
    /** Returns the unit tangent at a distance along the rail. @param {number} distance */
    directionAtDistance(distance: number): Vec3;
    /** Returns the distance along the rail of the place nearest to `point`. @param {Vec3} point */
    nearestDistance(point: Vec3): number;
    #private;
}
import type { RailData } from "./format.js";
import type { Track } from "./track.js";
import type { Vec3 } from "./format.js";
import type { Space } from "./space.js";
