/** @import { Segment, Vec3 } from "./format.js" */
/** @import { Place, Track } from "./track.js" */
import { accelerationOn, placeAtParameter, positionOn, velocityOn } from "./track.js";
import { dot, greatest, least, sub } from "./vector.js";

/**
 * The Bernstein coefficients of (P(t) - point) . P'(t). That polynomial rises through zero at each local minimum of the
 * distance.
 * @type {(segment: Segment, point: Vec3) => number[]}
 */
function quinticOf({ a: start, b, c, d }, point) {
    const a = sub(start, point);
    // Start with the coefficient of each power of t, divided by its binomial coefficient. Running sums then give the
    // Bernstein form.
    const values = [
        dot(a, b),
        (2 * dot(a, c) + dot(b, b)) / 5,
        (3 * (dot(a, d) + dot(b, c))) / 10,
        (4 * dot(b, d) + 2 * dot(c, c)) / 10,
        dot(c, d),
        3 * dot(d, d),
    ];
    for (let pass = 1; pass < 6; ++pass) for (let i = 5; i >= pass; --i) values[i] += values[i - 1];
    return values;
}

/**
 * Returns an interval around each root at which the polynomial rises through zero. A polynomial has no more roots than
 * its Bernstein coefficients have sign changes.
 * @type {(values: number[], low: number, high: number) => [number, number][]}
 */
function isolate(values, low, high) {
    let changes = 0;
    for (let i = 1; i < 6; ++i) if (values[i - 1] < 0 !== values[i] < 0) ++changes;
    if (changes <= 1 || high - low < 1e-9) return changes > 0 && values[0] < 0 ? [[low, high]] : [];
    const left = [];
    const right = [...values];
    for (let level = 0; level < 6; ++level) {
        left.push(right[0]);
        for (let i = 0; i + level < 5; ++i) right[i] = (right[i] + right[i + 1]) / 2;
    }
    return [...isolate(left, low, (low + high) / 2), ...isolate(right, (low + high) / 2, high)];
}

/**
 * Finds the single root in an interval by Newton's method, and bisects whenever a step would leave the interval.
 * @type {(segment: Segment, point: Vec3, bracket: [number, number]) => number}
 */
function polish(segment, point, [low, high]) {
    let t = (low + high) / 2;
    for (let round = 0; round < 50; ++round) {
        const gap = sub(positionOn(segment, t), point);
        const velocity = velocityOn(segment, t);
        const value = dot(gap, velocity);
        if (value > 0) high = t;
        else low = t;
        const next = t - value / (dot(velocity, velocity) + dot(gap, accelerationOn(segment, t)));
        if (Math.abs(next - t) < 1e-11) break;
        t = next > low && next < high ? next : (low + high) / 2;
    }
    return t;
}

/**
 * Returns the place on the rail nearest to `point`. The result is exact, and the search time is logarithmic in the
 * number of the rail's points.
 * @type {(track: Track, point: Vec3) => Place}
 */
export function nearestPlace(track, point) {
    const { segments, boxes } = track;
    let best = { squared: Infinity, covered: 0 };

    /** @param {Vec3} position */
    const squaredTo = (position) => dot(sub(position, point), sub(position, point));

    /** @param {number} index */
    function searchSegment(index) {
        const segment = segments[index];
        const roots = isolate(quinticOf(segment, point), 0, 1).map((bracket) => polish(segment, point, bracket));
        for (const t of [0, 1, ...roots]) {
            const squared = squaredTo(positionOn(segment, t));
            if (squared < best.squared) best = { squared, covered: index + t };
        }
    }

    /** @type {(node: number) => void} */
    function searchBox(node) {
        if (node >= segments.length) return searchSegment(node - segments.length);
        const [left, right] = [boxes[2 * node], boxes[2 * node + 1]].map(({ low, high }) =>
            squaredTo(least(greatest(point, low), high)),
        );
        const nearer = 2 * node + (right < left ? 1 : 0);
        if (Math.min(left, right) < best.squared) searchBox(nearer);
        if (Math.max(left, right) < best.squared) searchBox(nearer ^ 1);
    }

    searchBox(1);
    return placeAtParameter(track, best.covered);
}
