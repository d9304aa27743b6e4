/** Keeps one camera out of the world's geometry. */
export class Collider {
    /** @param {Collision} settings */
    constructor(settings: Collision);
    /** Whether the last step went past an obstacle, not round it. */
    jumped: boolean;
    /**
     * Where the camera really is, given the subject's aim point and where it wants to be.
     * @param {ProjectWorld} world
     * @param {Vec3} aim
     * @param {Vec3} wanted
     * @param {number} seconds
     */
    step(world: ProjectWorld, aim: Vec3, wanted: Vec3, seconds: number): Vec3;
    #private;
}
import type { ProjectWorld } from "./world.js";
import type { Vec3 } from "./format.js";
import type { Collision } from "./format.js";
