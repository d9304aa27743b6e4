/** A world of triangles that do not move, with exact sphere sweeps. It is for a game that has no physics engine. */
export class MeshWorld {
    /**
     * @param {ArrayLike<number>} corners Nine numbers for each triangle, in world space. Seen from outside, the corners
     * go round the way that makes (b - a) x (c - a) point outwards.
     */
    constructor(corners: ArrayLike<number>);
    /**
     * The first contact of a sphere that moves in a straight line. A radius of 0 is a ray.
     * @param {Vec3} from
     * @param {Vec3} to
     * @param {number} radius
     * @returns {Contact | null}
     */
    sweep(from: Vec3, to: Vec3, radius: number): Contact | null;
    /** The nearest surface within reach. @param {Vec3} point @param {number} reach @returns {Contact | null} */
    nearest(point: Vec3, reach: number): Contact | null;
    /** Whether a point sees only the backs of faces, all round it. @param {Vec3} point @param {number} reach */
    encloses(point: Vec3, reach: number): boolean;
    #private;
}
import type { Vec3 } from "./format.js";
import type { Contact } from "./world.js";
