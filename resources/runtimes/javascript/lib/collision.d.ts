/** Keeps one camera out of the world's geometry. */
export class Collider {
    /** Whether the last step jumped past an obstacle instead of going around it. */
    jumped: boolean;
    /**
     * Returns the camera's position after collision, given the subject's aim point and the camera's desired position,
     * `wanted`.
     * @param {Rig} rig
     * @param {ProjectWorld} world
     * @param {Vec3} aim
     * @param {Vec3} wanted
     * @param {number} seconds
     */
    step({ collision, kind }: Rig, world: ProjectWorld, aim: Vec3, wanted: Vec3, seconds: number): Vec3;
    /** @param {Carry} by */
    carry(by: Carry): void;
    #private;
}
import type { Rig } from "./rig.js";
import type { ProjectWorld } from "./world.js";
import type { Vec3 } from "./format.js";
import type { Carry } from "./carry.js";
