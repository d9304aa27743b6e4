/** @import { Vec3 } from "../format.js" */
/** @import { Contact } from "../world.js" */

import { clamp } from "../numbers.js";
import { across, addScaled, cross, distance, dot, length, scale, sub, unit } from "../vector.js";

/** @typedef {{a: Vec3, b: Vec3, c: Vec3, normal: Vec3}} Triangle */

const glancing = 1e-6; // A sphere moves along a surface, not into it, if the sine of its angle to it is below this.

/** Whether a point is on the inner side of an edge. @type {(p: Vec3, q: Vec3, point: Vec3, normal: Vec3) => boolean} */
const isInside = (p, q, point, normal) => dot(cross(sub(q, p), sub(point, p)), normal) >= -1e-12;

/** Whether a point lies over the face, seen along its normal. @type {(triangle: Triangle, point: Vec3) => boolean} */
const isOver = ({ a, b, c, normal }, point) =>
    isInside(a, b, point, normal) && isInside(b, c, point, normal) && isInside(c, a, point, normal);

/** @type {(p: Vec3, q: Vec3, point: Vec3) => Vec3} */
export function nearestOnEdge(p, q, point) {
    const along = sub(q, p);
    return addScaled(p, along, clamp(dot(sub(point, p), along) / dot(along, along), 0, 1));
}

/** @type {(point: Vec3, one: Vec3, other: Vec3) => Vec3} */
const nearerTo = (point, one, other) => (distance(other, point) < distance(one, point) ? other : one);

/** @type {(triangle: Triangle, point: Vec3) => Vec3} */
export function nearestOn(triangle, point) {
    const { a, b, c, normal } = triangle;
    if (isOver(triangle, point)) return addScaled(point, normal, -dot(sub(point, a), normal));
    const nearer = nearerTo(point, nearestOnEdge(a, b, point), nearestOnEdge(b, c, point));
    return nearerTo(point, nearer, nearestOnEdge(c, a, point));
}

/**
 * How far a point at `offset` from the origin goes, at `velocity`, before it is `radius` from it. Infinity if never.
 * @type {(offset: Vec3, velocity: Vec3, radius: number) => number}
 */
function untilWithin(offset, velocity, radius) {
    const speed2 = dot(velocity, velocity);
    const closing = -dot(offset, velocity);
    const square = closing ** 2 - speed2 * (dot(offset, offset) - radius ** 2);
    const travelled = closing > 0 && square > 0 ? (closing - Math.sqrt(square)) / speed2 : Infinity;
    return travelled >= 0 ? travelled : Infinity;
}

/**
 * How far a sphere goes before it touches the edge from `p` to `q`, or the corner `p`. Infinity if never.
 * @type {(p: Vec3, q: Vec3, from: Vec3, way: Vec3, radius: number) => number}
 */
function untilEdge(p, q, from, way, radius) {
    const offset = sub(from, p);
    const size = distance(p, q);
    const along = scale(sub(q, p), 1 / size);
    const toLine = untilWithin(across(offset, along), across(way, along), radius);
    const met = dot(offset, along) + dot(way, along) * toLine;
    return Math.min(untilWithin(offset, way, radius), met >= 0 && met <= size ? toLine : Infinity);
}

/**
 * The first contact of a sphere that moves along the unit vector `way`, with the face, an edge or a corner.
 * @type {(triangle: Triangle, from: Vec3, way: Vec3, radius: number) => Contact | null}
 */
export function sweepAgainst(triangle, from, way, radius) {
    const { a, b, c } = triangle;
    const height = dot(sub(from, a), triangle.normal);
    if (Math.abs(height) <= radius + 1e-9) {
        const away = sub(from, nearestOn(triangle, from));
        if (length(away) <= radius)
            return dot(unit(away), way) < -glancing ? { distance: 0, normal: unit(away) } : null;
    } else if (height * dot(way, triangle.normal) >= 0) {
        return null;
    }

    const normal = scale(triangle.normal, Math.sign(height));
    const closing = -dot(way, normal);
    const toFace = (Math.abs(height) - radius) / closing;
    if (closing > 0 && toFace >= 0 && isOver(triangle, addScaled(from, way, toFace)))
        return { distance: toFace, normal };

    if (radius <= 0) return null;
    const first = Math.min(
        untilEdge(a, b, from, way, radius),
        untilEdge(b, c, from, way, radius),
        untilEdge(c, a, from, way, radius),
    );
    if (first === Infinity) return null;
    const centre = addScaled(from, way, first);
    return { distance: first, normal: unit(sub(centre, nearestOn(triangle, centre))) };
}
