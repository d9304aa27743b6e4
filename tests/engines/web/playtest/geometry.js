// The playtest's own geometry. It shares no code with the runtime or the editor, so it cannot share their mistakes.

/** @typedef {{x: number, y: number, z: number}} Point */
/** @typedef {{a: Point, b: Point, c: Point}} Triangle It may have any other members. */

const axes = ["x", "y", "z"];
const leafSize = 4;

/** How far past its edges a triangle is hit, as a share of its size, so that no line slips between two of them. */
const seam = 1e-9;

export const point = (x, y, z) => ({ x, y, z });
export const minus = (a, b) => point(a.x - b.x, a.y - b.y, a.z - b.z);
export const along = (from, way, by) => point(from.x + way.x * by, from.y + way.y * by, from.z + way.z * by);
export const raised = ({ x, y, z }, by) => point(x, y + by, z);
export const dot = (a, b) => a.x * b.x + a.y * b.y + a.z * b.z;
export const cross = (a, b) => point(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
export const length = (v) => Math.sqrt(dot(v, v));
export const scaled = (v, by) => point(v.x * by, v.y * by, v.z * by);
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** The share of `way` at which a line meets a triangle from either side, or Infinity. */
function crossing({ a, ab, ac }, from, way) {
    const p = cross(way, ac);
    const determinant = dot(ab, p);
    if (Math.abs(determinant) < 1e-18) return Infinity;
    const offset = minus(from, a);
    const u = dot(offset, p) / determinant;
    if (u < -seam || u > 1 + seam) return Infinity;
    const q = cross(offset, ab);
    const v = dot(way, q) / determinant;
    if (v < -seam || u + v > 1 + seam) return Infinity;
    const share = dot(ac, q) / determinant;
    return share >= 0 ? share : Infinity;
}

/** The part of a polygon that is above a height if `side` is 1, or below it if `side` is -1. */
function cutAt(polygon, height, side) {
    const kept = [];
    for (let index = 0; index < polygon.length; ++index) {
        const p = polygon[index];
        const q = polygon[(index + 1) % polygon.length];
        const isKept = side * (p.y - height) >= 0;
        if (isKept) kept.push(p);
        if (isKept !== side * (q.y - height) >= 0) kept.push(along(p, minus(q, p), (height - p.y) / (q.y - p.y)));
    }
    return kept;
}

/** The level vector to a place from the nearest point of a convex polygon, as seen from above. */
function offsetInPlan(polygon, { x, z }) {
    let nearest = point(Infinity, 0, 0);
    let turns = 0;
    for (let index = 0; index < polygon.length; ++index) {
        const p = polygon[index];
        const q = polygon[(index + 1) % polygon.length];
        const edge = point(q.x - p.x, 0, q.z - p.z);
        const toPlace = point(x - p.x, 0, z - p.z);
        const offset = along(toPlace, edge, -clamp(dot(toPlace, edge) / dot(edge, edge) || 0, 0, 1));
        if (dot(offset, offset) < dot(nearest, nearest)) nearest = offset;
        const turn = cross(edge, toPlace).y;
        if (Math.abs(turn) > 1e-12) turns |= turn > 0 ? 1 : 2;
    }
    return turns === 1 || turns === 2 ? point(0, 0, 0) : nearest;
}

function boxOf(points) {
    const [low, high] = [point(Infinity, Infinity, Infinity), point(-Infinity, -Infinity, -Infinity)];
    for (const each of points) {
        for (const axis of axes) {
            low[axis] = Math.min(low[axis], each[axis] - 1e-7);
            high[axis] = Math.max(high[axis], each[axis] + 1e-7);
        }
    }
    return { low, high };
}

/** A tree of boxes, each halved along the axis on which its triangles are most spread. */
function treeOf(faces) {
    const { low, high } = boxOf(faces.flatMap(({ a, b, c }) => [a, b, c]));
    if (faces.length <= leafSize) return { low, high, faces, left: null, right: null };
    const middles = boxOf(faces.map(({ middle }) => middle));
    const spread = minus(middles.high, middles.low);
    const axis = axes.reduce((best, each) => (spread[each] > spread[best] ? each : best));
    faces.sort((p, q) => p.middle[axis] - q.middle[axis]);
    const half = faces.length >> 1;
    return { low, high, faces: null, left: treeOf(faces.slice(0, half)), right: treeOf(faces.slice(half)) };
}

function lineMeets({ low, high }, from, inverse, reach) {
    const x0 = (low.x - from.x) * inverse.x;
    const x1 = (high.x - from.x) * inverse.x;
    const y0 = (low.y - from.y) * inverse.y;
    const y1 = (high.y - from.y) * inverse.y;
    const z0 = (low.z - from.z) * inverse.z;
    const z1 = (high.z - from.z) * inverse.z;
    const enters = Math.max(0, Math.min(x0, x1), Math.min(y0, y1), Math.min(z0, z1));
    return enters <= Math.min(reach, Math.max(x0, x1), Math.max(y0, y1), Math.max(z0, z1));
}

const overlaps = (box, low, high) =>
    box.low.x <= high.x && box.low.y <= high.y && box.low.z <= high.z &&
    box.high.x >= low.x && box.high.y >= low.y && box.high.z >= low.z;

/** A triangle with what the queries need, or nothing if it has no area. */
function facesOf(triangle) {
    const { a, b, c } = triangle;
    const [ab, ac] = [minus(b, a), minus(c, a)];
    const area = cross(ab, ac);
    if (length(area) < 1e-12) return [];
    const middle = along(along(a, ab, 1 / 3), ac, 1 / 3);
    const { low, high } = boxOf([a, b, c]);
    return [{ triangle, a, b, c, ab, ac, middle, low, high, normal: scaled(area, 1 / length(area)) }];
}

/** Triangles that stand still. */
export class Surfaces {
    #root;

    /** @param {Triangle[]} triangles */
    constructor(triangles) {
        this.#root = treeOf(triangles.flatMap(facesOf));
    }

    /** The height of the lowest corner. */
    get bottom() {
        return this.#root.low.y;
    }

    /**
     * Finds the first triangle on the line between two points, or returns null.
     * @param {(triangle: Triangle, isFront: boolean) => boolean} [counts] Chooses the triangles that can be hit.
     * @returns {{triangle: Triangle, position: Point, normal: Point, isFront: boolean} | null}
     */
    firstHit(from, to, counts) {
        const way = minus(to, from);
        const inverse = point(1 / (way.x || 1e-30), 1 / (way.y || 1e-30), 1 / (way.z || 1e-30));
        let reach = 1;
        let first = null;
        for (const open = [this.#root]; open.length > 0; ) {
            const node = open.pop();
            if (!lineMeets(node, from, inverse, reach)) continue;
            if (!node.faces) {
                open.push(node.left, node.right);
                continue;
            }
            for (const face of node.faces) {
                const share = crossing(face, from, way);
                if (share > reach || (counts && !counts(face.triangle, dot(face.normal, way) < 0))) continue;
                reach = share;
                first = face;
            }
        }
        if (!first) return null;
        const { triangle, normal } = first;
        return { triangle, position: along(from, way, reach), normal, isFront: dot(normal, way) < 0 };
    }

    /** Returns false only if no triangle is within `reach` of a point. */
    mayBeNear({ x, y, z }, reach) {
        return this.#within(point(x - reach, y - reach, z - reach), point(x + reach, y + reach, z + reach)).length > 0;
    }

    /**
     * Finds what reaches furthest into an upright cylinder. Returns the level vector from there to the cylinder's axis,
     * or null if the cylinder is empty.
     * @param {Point} base The middle of its bottom.
     */
    intrusion(base, height, radius) {
        const { x, y, z } = base;
        let nearest = null;
        for (const face of this.#within(point(x - radius, y, z - radius), point(x + radius, y + height, z + radius))) {
            const offset = offsetInPlan(cutAt(cutAt([face.a, face.b, face.c], y, 1), y + height, -1), base);
            if (length(offset) < (nearest ? length(nearest) : radius)) nearest = offset;
        }
        return nearest;
    }

    #within(low, high) {
        const found = [];
        for (const open = [this.#root]; open.length > 0; ) {
            const node = open.pop();
            if (!overlaps(node, low, high)) continue;
            if (!node.faces) open.push(node.left, node.right);
            else for (const face of node.faces) if (overlaps(face, low, high)) found.push(face);
        }
        return found;
    }
}
