/** @import { Body, Vec3 } from "./format.js" */
/** @import { Track } from "./track.js" */
import { nearestPlace } from "./nearest.js";
import { clamp, remainder, valueAt, wrap } from "./numbers.js";
import { advanceExact, atRest, inX } from "./spring.js";
import { directionAt, distanceAt, placeAtDistance, positionAt } from "./track.js";
import { distance, dot, sub } from "./vector.js";

const catchUpSpeed = 10;

/** @type {(track: Track, metres: number) => number} */
const withinEnds = (track, metres) => (track.closed ? metres : clamp(metres, 0, track.length));

/**
 * Moves the tracking point, which represents the subject on the rail, by at most `most` metres, and returns its new
 * distance along the rail. The point stays on its own leg of a hairpin until another leg is much nearer to the subject,
 * and then travels there along the rail.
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

/**
 * Moves along a rail beside the subject, on a spring that acts along the rail. On a closed rail, distances keep
 * counting past the rail's length, so crossing the seam needs no special handling.
 */
export class Dolly {
    #track;
    #body;
    #guide;
    #subject;
    #abreast;
    #along;
    #goalBefore;

    /**
     * Creates a dolly that is at rest at its goal.
     * @param {Track} track
     * @param {Body} body
     * @param {Vec3} subject
     * @param {Track} [guide] A second rail, which the subject walks along.
     */
    constructor(track, body, subject, guide) {
        this.#track = track;
        this.#body = body;
        this.#guide = guide;
        this.#subject = subject;
        this.#abreast = distanceAt(guide ?? track, nearestPlace(guide ?? track, subject));
        this.#goalBefore = this.#goal();
        this.#along = atRest(this.#goalBefore);
    }

    get place() {
        return placeAtDistance(this.#track, this.#along.position.x);
    }

    /** Takes new settings, and carries on. @param {Track} track @param {Body} body @param {Track} [guide] */
    retune(track, body, guide) {
        this.#track = track;
        this.#body = body;
        this.#guide = guide;
    }

    /**
     * @param {Vec3} subject
     * @param {number} seconds
     */
    advance(subject, seconds) {
        const most = catchUpSpeed * seconds + 2 * distance(this.#subject, subject);
        this.#abreast = keepAbreast(this.#guide ?? this.#track, this.#abreast, subject, most);
        const goal = this.#goal();
        this.#along = advanceExact(this.#along, this.#goalBefore, goal, this.#body.stiffness, seconds);
        this.#goalBefore = goal;
        this.#subject = subject;
    }

    #goal() {
        return inX(withinEnds(this.#track, this.#paired() + this.#body.lead));
    }

    /** The distance along the dolly's own rail that represents the subject. */
    #paired() {
        const guide = this.#guide;
        if (!guide) return this.#abreast;
        const inLap = guide.closed ? wrap(this.#abreast, guide.length) : this.#abreast;
        const laps = this.#track.closed && guide.length > 0 ? Math.round((this.#abreast - inLap) / guide.length) : 0;
        return valueAt(this.#body.pairing, inLap) + laps * this.#track.length;
    }
}
