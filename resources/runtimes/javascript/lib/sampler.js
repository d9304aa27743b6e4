// Looks up a position by distance along a rail, which a game may do thousands of times a frame. The tables are packed
// into flat arrays of numbers, already in the engine's space, which makes a lookup several times quicker than going
// through a Place.

/** @import { Space } from "./space.js" */
/** @import { Track } from "./track.js" */
/** @import { Vec3 } from "./format.js" */
import { wrap } from "./numbers.js";

const pieceWidth = 9;
const segmentWidth = 12;

export class Sampler {
    #closed;
    #length;
    #stepsInUnit;
    #buckets;
    #pieces;
    #segments;

    /**
     * @param {Track} track
     * @param {Space} space
     */
    constructor({ closed, length, buckets, pieces, segments }, space) {
        const { unit } = space;
        this.#closed = closed;
        this.#length = length * unit;
        this.#stepsInUnit = length > 0 ? (buckets.length - 1) / this.#length : 0;
        this.#buckets = Int32Array.from(buckets, (piece) => piece * pieceWidth);
        // A sentinel start of Infinity follows the last piece, so the search in `at` always stops.
        this.#pieces = new Float64Array(pieces.length * pieceWidth + 1).fill(Infinity);
        pieces.forEach(({ start, perMetre, coefficients, segment }, index) =>
            this.#pieces.set([start * unit, perMetre / unit, ...coefficients, segment], index * pieceWidth),
        );
        const terms = segments.flatMap(({ a, b, c, d }) => [a, b, c, d].map((term) => space.positionOut(term)));
        this.#segments = Float64Array.from(terms.flatMap(({ x, y, z }) => [x, y, z]));
    }

    /** @param {number} distance @returns {Vec3} */
    at(distance) {
        const k = this.#pieces;
        const s = this.#segments;
        const along = distance >= 0 && distance <= this.#length ? distance : this.#broughtOn(distance);
        let i = this.#buckets[(along * this.#stepsInUnit) | 0];
        while (k[i + pieceWidth] <= along) i += pieceWidth;
        const u = (along - k[i]) * k[i + 1];
        const t = k[i + 2] + u * (k[i + 3] + u * (k[i + 4] + u * (k[i + 5] + u * (k[i + 6] + u * k[i + 7]))));
        const j = (k[i + 8] | 0) * segmentWidth;
        return {
            x: s[j] + t * (s[j + 3] + t * (s[j + 6] + t * s[j + 9])),
            y: s[j + 1] + t * (s[j + 4] + t * (s[j + 7] + t * s[j + 10])),
            z: s[j + 2] + t * (s[j + 5] + t * (s[j + 8] + t * s[j + 11])),
        };
    }

    /**
     * Brings a distance into the rail's range. An open rail stops at its ends, and a closed rail wraps around.
     * @param {number} distance
     */
    #broughtOn(distance) {
        if (this.#closed) return wrap(distance, this.#length) || 0;
        return distance > 0 ? this.#length : 0;
    }
}
