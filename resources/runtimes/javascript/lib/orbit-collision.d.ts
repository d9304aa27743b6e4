/**
 * Keeps a camera that the player turns out of the world's geometry. The camera keeps to its boom, so the subject keeps
 * its place in the picture, and nothing has to turn. It comes in as fast as it must, and unless it snaps it sees most
 * obstacles coming and goes back out slowly. A frame of no length moves it too, so the player can look round in a
 * pause.
 */
export class OrbitCollider {
    /** Whether the last step jumped past an obstacle. */
    jumped: boolean;
    /**
     * Returns the camera's position after collision.
     * @param {Rig} rig
     * @param {ProjectWorld} world
     * @param {Vec3} aim
     * @param {Vec3} wanted
     * @param {number} seconds
     * @param {Vec3} up
     */
    step({ collision }: Rig, world: ProjectWorld, aim: Vec3, wanted: Vec3, seconds: number, up: Vec3): Vec3;
    /** @param {Carry} by */
    carry(by: Carry): void;
    #private;
}
import type { Rig } from "./rig.js";
import type { ProjectWorld } from "./world.js";
import type { Vec3 } from "./format.js";
import type { Carry } from "./carry.js";
