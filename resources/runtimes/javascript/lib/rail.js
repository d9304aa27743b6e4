/** @import { RailData, Vec3 } from "./format.js" */
/** @import { Space } from "./space.js" */
/** @import { Track } from "./track.js" */
import { nearestPlace } from "./nearest.js";
import { Sampler } from "./sampler.js";
import { directionAt, distanceAt, placeAtDistance, placeAtTime, positionAt } from "./track.js";

/** @type {(rail: RailData) => Track} */
export const trackOf = ({ tables, closed, duration }) => ({ ...tables, closed, duration });

/** A path to sample. Past its ends an open one stops, and a closed one goes round again. */
export class Rail {
    #track;
    #space;
    /** @type {Sampler | undefined} */
    #sampler;

    /**
     * @param {RailData} data
     * @param {Space} space
     */
    constructor(data, space) {
        this.#track = trackOf(data);
        this.#space = space;
        /** @readonly */
        this.closed = data.closed;
        /** @readonly */
        this.length = data.length;
        /** @readonly */
        this.duration = data.duration;
    }

    /** @param {number} seconds */
    positionAtTime(seconds) {
        return this.#space.positionOut(positionAt(this.#track, placeAtTime(this.#track, seconds)));
    }

    /** @param {number} distance */
    positionAtDistance(distance) {
        this.#sampler ??= new Sampler(this.#track, this.#space);
        return this.#sampler.at(distance);
    }

    /** The unit tangent. @param {number} distance */
    directionAtDistance(distance) {
        return this.#space.directionOut(directionAt(this.#track, this.#placeAt(distance)));
    }

    /** How far along the rail it comes nearest to a point. @param {Vec3} point */
    nearestDistance(point) {
        return distanceAt(this.#track, nearestPlace(this.#track, this.#space.positionIn(point))) * this.#space.unit;
    }

    /** @param {number} distance */
    #placeAt(distance) {
        return placeAtDistance(this.#track, distance / this.#space.unit);
    }
}
