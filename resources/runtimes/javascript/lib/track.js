// Places on a rail, in the project's space.

/** @import { CornerTurn, Piece, Segment, Tables, Vec3 } from "./format.js" */
import { clamp, firstIndex, valueAt, wrap } from "./numbers.js";
import { across, addScaled, dot, lerp, scale, unit, vec } from "./vector.js";

/** @typedef {Tables & {closed: boolean, duration: number}} Track */

/**
 * A location on a rail. `share` is the fraction of the piece covered, and `parameter` is the segment's parameter there.
 * @typedef {{piece: number, share: number, parameter: number}} Place
 */

/** @type {(s: Segment, t: number) => Vec3} */
export const positionOn = (s, t) => addScaled(s.a, addScaled(s.b, addScaled(s.c, s.d, t), t), t);

/** @type {(s: Segment, t: number) => Vec3} */
export const velocityOn = (s, t) => addScaled(s.b, addScaled(scale(s.c, 2), s.d, 3 * t), t);

/** @type {(s: Segment, t: number) => Vec3} */
export const accelerationOn = (s, t) => addScaled(scale(s.c, 2), s.d, 6 * t);

/** @type {(piece: Piece, u: number) => number} */
const parameterIn = ({ coefficients: k }, u) => k[0] + u * (k[1] + u * (k[2] + u * (k[3] + u * (k[4] + u * k[5]))));

/** @type {(piece: Piece, u: number) => number} */
const slopeIn = ({ coefficients: k }, u) => k[1] + u * (2 * k[2] + u * (3 * k[3] + u * (4 * k[4] + u * 5 * k[5])));

/**
 * Returns the place at a distance along the rail. An open rail stops at its ends, and a closed rail wraps around.
 * @type {(track: Track, metres: number) => Place}
 */
export function placeAtDistance({ closed, length, buckets, pieces }, metres) {
    const within = (closed && (metres < 0 || metres > length) ? wrap(metres, length) : clamp(metres, 0, length)) || 0;
    const steps = buckets.length - 1;
    let index = buckets[length > 0 ? Math.min(Math.floor((within / length) * steps), steps) : 0];
    while (index + 1 < pieces.length && pieces[index + 1].start <= within) ++index;
    const share = (within - pieces[index].start) * pieces[index].perMetre;
    return { piece: index, share, parameter: parameterIn(pieces[index], share) };
}

/**
 * Returns the place after `covered` segments. For example, 1.5 is parameter 0.5 of the second segment.
 * @type {(track: Track, covered: number) => Place}
 */
export function placeAtParameter({ segments, pieces }, covered) {
    const within = clamp(covered, 0, segments.length);
    const next = firstIndex(pieces, (piece) => within < piece.segment + piece.coefficients[0]);
    const index = Math.max(next - 1, 0);
    const piece = pieces[index];
    const parameter = within - piece.segment;
    let share = (parameter - piece.coefficients[0]) / (parameterIn(piece, 1) - piece.coefficients[0]);
    for (let round = 0; round < 4; ++round) share -= (parameterIn(piece, share) - parameter) / slopeIn(piece, share);
    return { piece: index, share, parameter };
}

/**
 * Converts `seconds` to the time at which the rail's curves are read, which wraps around on a closed rail.
 * @type {(track: Track, seconds: number) => number}
 */
export const trackTime = (track, seconds) => (track.closed ? wrap(seconds, track.duration) : seconds);

/** @type {(track: Track, seconds: number) => Place} */
export function placeAtTime(track, seconds) {
    const covered = valueAt(track.timing, trackTime(track, seconds));
    return track.pace === "distance" ? placeAtDistance(track, covered) : placeAtParameter(track, covered);
}

/** @type {(track: Track, place: Place) => number} */
export function distanceAt(track, place) {
    const { start, perMetre } = track.pieces[place.piece];
    return start + (perMetre > 0 ? place.share / perMetre : 0);
}

/**
 * Returns the time, in seconds, at which the rail's own timing reaches `place`.
 * @type {(track: Track, place: Place) => number}
 */
export function timeAt(track, place) {
    const covered =
        track.pace === "distance" ? distanceAt(track, place) : track.pieces[place.piece].segment + place.parameter;
    let [early, late] = [0, track.duration];
    for (let halving = 0; halving < 36; ++halving) {
        const middle = (early + late) / 2;
        if (valueAt(track.timing, middle) < covered) early = middle;
        else late = middle;
    }
    return early;
}

/** @type {(track: Track, place: Place) => Segment} */
const segmentAt = (track, place) => track.segments[track.pieces[place.piece].segment];

/** @type {(track: Track, place: Place) => Vec3} */
export const positionAt = (track, place) => positionOn(segmentAt(track, place), place.parameter);

/**
 * Returns the unit tangent. At a cusp, where there is no tangent, returns the direction in which the rail leaves the
 * cusp or, at the end of a segment, the direction in which the rail arrives.
 * @type {(track: Track, place: Place) => Vec3}
 */
export function directionAt(track, place) {
    const [segment, t] = [segmentAt(track, place), place.parameter];
    const velocity = velocityOn(segment, t);
    if (dot(velocity, velocity) > 1e-18) return unit(velocity);
    return unit(scale(accelerationOn(segment, t), t < 0.999 ? 1 : -1), unit(segment.d, vec(0, 0, -1)));
}

/**
 * Returns the turn that is being made at a time on the rail, if there is one.
 * @type {(track: Track, time: number) => CornerTurn | undefined}
 */
export function turnAt({ turns, duration }, time) {
    if (!turns?.length) return undefined;
    const within = clamp(time, 0, duration);
    const turn = turns.at(firstIndex(turns, ({ end }) => within <= end));
    return turn && turn.start <= within ? turn : undefined;
}

/**
 * Returns the unit vector that one of a turn's lists has at a time.
 * @type {(turn: CornerTurn, list: Vec3[], time: number) => Vec3}
 */
export function sampleOf({ start, end }, list, time) {
    const index = clamp((time - start) / (end - start), 0, 1) * (list.length - 1);
    const whole = Math.min(Math.floor(index), list.length - 2);
    return unit(lerp(list[whole], list[whole + 1], index - whole));
}

/**
 * Returns the mean of the directions that a rider faces over the next `seconds`. A rail with corners looks ahead like
 * this, because a point ahead would swing round a corner in an instant.
 * @type {(track: Track, time: number, seconds: number) => Vec3}
 */
export function meanDirectionAhead(track, time, seconds) {
    const [first, second, third, fourth] = [1, 3, 5, 7].map((eighths) => {
        const then = trackTime(track, time + (seconds * eighths) / 8);
        const turn = turnAt(track, then);
        return turn ? sampleOf(turn, turn.directions, then) : directionAt(track, placeAtTime(track, then));
    });
    /** @type {(one: Vec3, other: Vec3) => Vec3} */
    const halfway = (one, other) => unit(lerp(one, other, 0.5), one);
    return halfway(halfway(first, second), halfway(third, fourth));
}

/**
 * Returns the up vector of something that travels along the rail without twisting, like a roller coaster going through
 * a loop.
 * @type {(track: Track, place: Place) => Vec3}
 */
export function upAt(track, place) {
    const before = track.bearings[place.piece].up;
    const blend = lerp(before, track.bearings[place.piece + 1].up, place.share);
    return unit(across(blend, directionAt(track, place)), before);
}
