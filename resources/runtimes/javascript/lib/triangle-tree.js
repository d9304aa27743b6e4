/** @import { Vec3 } from "./format.js" */
/** @import { Triangle } from "./triangle.js" */
/** @import { Contact } from "./world.js" */

import { greatest, least, vec } from "./vector.js";

const axes = /** @type {const} */ (["x", "y", "z"]);

/**
 * Divides two or more triangles into two groups, half way along the axis on which their centres spread furthest.
 * @type {(triangles: Triangle[]) => Triangle[][]}
 */
function halvesOf(triangles) {
    const centres = triangles.map(({ a, b, c }) => vec(a.x + b.x + c.x, a.y + b.y + c.y, a.z + b.z + c.z));
    const [low, high] = [centres.reduce(least), centres.reduce(greatest)];
    const axis = axes.reduce((best, each) => (high[each] - low[each] > high[best] - low[best] ? each : best));
    const middle = (low[axis] + high[axis]) / 2;
    const before = triangles.filter((_, index) => centres[index][axis] < middle);
    if (before.length > 0) return [before, triangles.filter((_, index) => !(centres[index][axis] < middle))];
    return [triangles.slice(0, triangles.length >> 1), triangles.slice(triangles.length >> 1)];
}

/** A tree of boxes with one triangle in each leaf. Its nodes are in flat arrays, in depth-first order. */
export class TriangleTree {
    /** The low corner and then the high corner of each node. */
    #boxes;
    /** For each node, the first node after it that is not under it. */
    #ends;
    /** The triangle of each node that is a leaf. @type {(Triangle | undefined)[]} */
    #leaves = [];

    /** @param {Triangle[]} triangles */
    constructor(triangles) {
        this.#ends = new Uint32Array(Math.max(2 * triangles.length - 1, 0));
        this.#boxes = new Float64Array(6 * this.#ends.length);
        if (triangles.length > 0) this.#add(triangles);
    }

    /** Adds a subtree for the triangles, and returns its box. @param {Triangle[]} triangles @returns {Vec3[]} */
    #add(triangles) {
        const [first] = triangles;
        const node = this.#leaves.push(triangles.length === 1 ? first : undefined) - 1;
        const corners = this.#leaves[node]
            ? [first.a, first.b, first.c]
            : halvesOf(triangles).flatMap((half) => this.#add(half));
        const [low, high] = [corners.reduce(least), corners.reduce(greatest)];
        this.#boxes.set([low.x, low.y, low.z, high.x, high.y, high.z], 6 * node);
        this.#ends[node] = this.#leaves.length;
        return [low, high];
    }

    /**
     * The least distant contact, under `reach`, that any triangle within `radius` of a stretch of a line gives.
     * @param {Vec3} from
     * @param {Vec3} way
     * @param {number} reach
     * @param {number} radius
     * @param {(triangle: Triangle) => Contact | null} contactWith
     */
    first(from, way, reach, radius, contactWith) {
        // This loop is most of a colliding camera's time, so it works on plain numbers.
        const boxes = this.#boxes;
        const ends = this.#ends;
        const { x, y, z } = from;
        const margin = radius + 1e-9;
        const perX = 1 / (way.x || 1e-300);
        const perY = 1 / (way.y || 1e-300);
        const perZ = 1 / (way.z || 1e-300);
        // On each axis, the index within a box of the side that the line meets first, and how far it is moved out.
        const nearX = perX > 0 ? 0 : 3;
        const nearY = perY > 0 ? 1 : 4;
        const nearZ = perZ > 0 ? 2 : 5;
        const outX = perX > 0 ? margin : -margin;
        const outY = perY > 0 ? margin : -margin;
        const outZ = perZ > 0 ? margin : -margin;
        /** @type {Contact | null} */
        let first = null;
        for (let node = 0; node < ends.length;) {
            const at = 6 * node;
            const entersX = (boxes[at + nearX] - outX - x) * perX;
            const leavesX = (boxes[at + 3 - nearX] + outX - x) * perX;
            const entersY = (boxes[at + nearY] - outY - y) * perY;
            const leavesY = (boxes[at + 5 - nearY] + outY - y) * perY;
            const entersZ = (boxes[at + nearZ] - outZ - z) * perZ;
            const leavesZ = (boxes[at + 7 - nearZ] + outZ - z) * perZ;
            if (!(Math.max(entersX, entersY, entersZ, 0) <= Math.min(leavesX, leavesY, leavesZ, reach))) {
                node = ends[node];
                continue;
            }
            const triangle = this.#leaves[node++];
            const contact = triangle && contactWith(triangle);
            if (contact && contact.distance < reach) {
                first = contact;
                reach = contact.distance;
            }
        }
        return first;
    }
}
