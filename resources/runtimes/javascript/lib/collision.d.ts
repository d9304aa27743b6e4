/** Keeps one camera out of the world's geometry. */
export class Collider {
    /**
     * @param {Collision} settings
     * @param {boolean} chases Whether smooth collision steers the camera, in place of drawing it along the boom.
     */
    constructor(settings: Collision, chases?: boolean);
    /** Whether the last step jumped past an obstacle instead of going around it. */
    jumped: boolean;
    /** Takes new settings of the same mode, and carries on. @param {Collision} settings */
    retune(settings: Collision): void;
    /**
     * Returns the camera's position after collision, given the subject's aim point and the camera's desired position,
     * `wanted`.
     * @param {ProjectWorld} world
     * @param {Vec3} aim
     * @param {Vec3} wanted
     * @param {number} seconds
     */
    step(world: ProjectWorld, aim: Vec3, wanted: Vec3, seconds: number): Vec3;
    #private;
}
import type { Collision } from "./format.js";
import type { ProjectWorld } from "./world.js";
import type { Vec3 } from "./format.js";
