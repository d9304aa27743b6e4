/** @import { Vec3 } from "./format.js" */
/** @import { Rig } from "./rig.js" */
/** @import { Track } from "./track.js" */
import { nearestPlace } from "./nearest.js";
import { clamp, remainder, valueAt, wrap } from "./numbers.js";
import { advanceExact, atRest, inX } from "./spring.js";
import { directionAt, distanceAt, placeAtDistance, positionAt } from "./track.js";
import { distance, dot, sub, zero } from "./vector.js";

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
 * The distance along the dolly's own rail that goes with a distance along its guide.
 * @type {(rig: Rig, track: Track, abreast: number) => number}
 */
function paired({ guide, pairing }, track, abreast) {
    if (!guide) return abreast;
    const inLap = guide.closed ? wrap(abreast, guide.length) : abreast;
    const laps = track.closed && guide.length > 0 ? Math.round((abreast - inLap) / guide.length) : 0;
    return valueAt(pairing, inLap) + laps * track.length;
}

/**
 * Moves along a rail beside the subject, on a spring that acts along the rail. On a closed rail, distances keep
 * counting past the rail's length, so crossing the seam needs no special handling.
 */
export class Dolly {
    /** @type {{subject: Vec3, goal: Vec3} | undefined} */
    #last;
    /** The tracking point: the distance that represents the subject, along the guide or else the rail. */
    #abreast = 0;
    #along = atRest(zero);

    /**
     * Returns the dolly's place after a frame. In its first frame it is at rest at its goal.
     * @param {Rig} rig
     * @param {Track} track
     * @param {Vec3} subject
     * @param {number} seconds
     */
    step(rig, track, subject, seconds) {
        const [last, tracked] = [this.#last, rig.guide ?? track];
        this.#abreast = last
            ? keepAbreast(tracked, this.#abreast, subject, catchUpSpeed * seconds + 2 * distance(last.subject, subject))
            : distanceAt(tracked, nearestPlace(tracked, subject));
        const goal = inX(withinEnds(track, paired(rig, track, this.#abreast) + rig.body.lead));
        this.#along = last ? advanceExact(this.#along, last.goal, goal, rig.body.stiffness, seconds) : atRest(goal);
        this.#last = { subject, goal };
        return placeAtDistance(track, this.#along.position.x);
    }
}
