/** A tree of boxes with one triangle in each leaf. Its nodes are in flat arrays, in depth-first order. */
export class TriangleTree {
    /** @param {Triangle[]} triangles */
    constructor(triangles: Triangle[]);
    /**
     * The least distant contact, under `reach`, that any triangle within `radius` of a stretch of a line gives.
     * @param {Vec3} from
     * @param {Vec3} way
     * @param {number} reach
     * @param {number} radius
     * @param {(triangle: Triangle) => Contact | null} contactWith
     */
    first(from: Vec3, way: Vec3, reach: number, radius: number, contactWith: (triangle: Triangle) => Contact | null): Contact | null;
    #private;
}
import type { Vec3 } from "./format.js";
import type { Triangle } from "./triangle.js";
import type { Contact } from "./world.js";
