/** @import { Vec3 } from "./format.js" */
/** @import { Contact } from "./world.js" */

import { nearestOn, sweepAgainst } from "./triangle.js";
import { TriangleTree } from "./triangle-tree.js";
import { add, cross, distance, dot, length, sub, unit, vec } from "./vector.js";

/** A world of triangles that do not move, with exact sphere sweeps. It is for a game that has no physics engine. */
export class MeshWorld {
    #tree;

    /**
     * @param {ArrayLike<number>} corners Nine numbers for each triangle, in world space. Seen from outside, the corners
     * go round the way that makes (b - a) x (c - a) point outwards.
     */
    constructor(corners) {
        /** @param {number} at */
        const corner = (at) => vec(corners[at], corners[at + 1], corners[at + 2]);
        const triangles = Array.from({ length: corners.length / 9 }, (_, index) => {
            const [a, b, c] = [corner(9 * index), corner(9 * index + 3), corner(9 * index + 6)];
            return { a, b, c, normal: unit(cross(sub(b, a), sub(c, a))) };
        });
        this.#tree = new TriangleTree(triangles.filter(({ normal }) => length(normal) > 0));
    }

    /**
     * The first contact of a sphere that moves in a straight line. A radius of 0 is a ray.
     * @param {Vec3} from
     * @param {Vec3} to
     * @param {number} radius
     * @returns {Contact | null}
     */
    sweep(from, to, radius) {
        const way = unit(sub(to, from));
        return this.#tree.first(from, way, distance(from, to), radius, (each) => sweepAgainst(each, from, way, radius));
    }

    /** The nearest surface within reach. @param {Vec3} point @param {number} reach @returns {Contact | null} */
    nearest(point, reach) {
        return this.#tree.first(point, vec(0, 0, 0), reach, reach, (triangle) => {
            const away = sub(point, nearestOn(triangle, point));
            return { distance: length(away), normal: unit(away, triangle.normal) };
        });
    }

    /** Whether a point sees only the backs of faces, all round it. @param {Vec3} point @param {number} reach */
    encloses(point, reach) {
        return [vec(1, 0, 0), vec(-1, 0, 0), vec(0, 0, 1), vec(0, 0, -1)].every((axis) => {
            const way = unit(add(axis, vec(0.013, 0.007, 0.011))); // Off the axis, so as to miss the edges of boxes.
            const hit = this.#tree.first(point, way, reach, 0, (triangle) => {
                const contact = sweepAgainst(triangle, point, way, 0);
                return contact && { ...contact, normal: triangle.normal };
            });
            return hit !== null && dot(hit.normal, way) > 0;
        });
    }
}
