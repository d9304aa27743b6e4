/** @import { Body, Vec3 } from "./format.js" */
/** @import { Track } from "./track.js" */
import { nearestPlace } from "./nearest.js";
import { clamp, remainder } from "./numbers.js";
import { advanceExact, atRest, inX } from "./spring.js";
import { directionAt, distanceAt, placeAtDistance, positionAt } from "./track.js";
import { distance, dot, sub } from "./vector.js";

const catchUpSpeed = 10;

/** @type {(track: Track, metres: number) => number} */
const withinEnds = (track, metres) => (track.closed ? metres : clamp(metres, 0, track.length));

/**
 * Moves the place that stands for the subject along the rail, by at most `most` metres. It keeps to its own leg of a
 * hairpin until another is much nearer, and then goes there by way of the rail.
 * @type {(track: Track, from: number, subject: Vec3, most: number) => number}
 */
function keepAbreast(track, from, subject, most) {
    const nearest = nearestPlace(track, subject);
    const straight = distanceAt(track, nearest) - from;
    const way = track.closed && track.length > 0 ? remainder(straight, track.length) : straight;
    const here = distance(subject, positionAt(track, placeAtDistance(track, from)));
    if (Math.abs(way) <= most || here > 1.5 * distance(subject, positionAt(track, nearest)) + 1)
        return from + clamp(way, -most, most);

    /** @param {number} metres */
    const isAhead = (metres) => {
        const place = placeAtDistance(track, metres);
        return dot(sub(subject, positionAt(track, place)), directionAt(track, place)) > 0;
    };
    const ahead = isAhead(from);
    let to = withinEnds(track, from + (ahead ? most : -most));
    for (let halving = 0; halving < 30; ++halving) {
        const middle = (from + to) / 2;
        if (isAhead(middle) === ahead) from = middle;
        else to = middle;
    }
    return to;
}

/** Rides a rail on a spring that acts along it. On a closed one its distances count on, so the seam is no event. */
export class Dolly {
    #track;
    #body;
    #subject;
    #abreast;
    #along;

    /**
     * Starts at rest.
     * @param {Track} track
     * @param {Body} body
     * @param {Vec3} subject
     */
    constructor(track, body, subject) {
        this.#track = track;
        this.#body = body;
        this.#subject = subject;
        this.#abreast = distanceAt(track, nearestPlace(track, subject));
        this.#along = atRest(this.#goal());
    }

    get place() {
        return placeAtDistance(this.#track, this.#along.position.x);
    }

    /**
     * @param {Vec3} subject
     * @param {number} seconds
     */
    advance(subject, seconds) {
        const before = this.#goal();
        const most = catchUpSpeed * seconds + 2 * distance(this.#subject, subject);
        this.#abreast = keepAbreast(this.#track, this.#abreast, subject, most);
        this.#along = advanceExact(this.#along, before, this.#goal(), this.#body.stiffness, seconds);
        this.#subject = subject;
    }

    #goal() {
        return inX(withinEnds(this.#track, this.#abreast + this.#body.lead));
    }
}
