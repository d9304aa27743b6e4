export function boomOf(settings: Collision, world: ProjectWorld, aim: Vec3, wanted: Vec3, last?: Boom): Boom;
export function swingClear(boom: Boom, contact: Contact): Vec3;
export function withRoom(boom: Boom, least: number, present: Vec3): Boom;
/** A gap in metres between the probe and any surface, so that rounding errors never put the probe inside geometry. */
export const skin: 0.001;
/**
 * The line from the subject to the camera's desired position. A sphere, the probe, is swept along this line to find
 * obstacles.
 */
export class Boom {
    /**
     * @param {ProjectWorld} world
     * @param {Vec3} anchor
     * @param {Vec3} wanted
     * @param {number} radius
     */
    constructor(world: ProjectWorld, anchor: Vec3, wanted: Vec3, radius: number);
    world: ProjectWorld;
    anchor: Vec3;
    wanted: Vec3;
    radius: number;
    length: number;
    direction: Vec3;
    /** @param {number} metres */
    at(metres: number): Vec3;
    probe(): Contact | null;
    reach(): number;
    /** @param {Vec3} eye */
    hides(eye: Vec3): boolean;
    /** @param {Vec3} wanted */
    endingAt(wanted: Vec3): Boom;
    /** @param {Carry} by */
    carried(by: Carry): Boom;
    /**
     * @param {Vec3} axis
     * @param {number} angle
     * @param {Vec3} anchor
     */
    swung(axis: Vec3, angle: number, anchor?: Vec3): Boom;
}
import type { Collision } from "./settings.js";
import type { ProjectWorld } from "./world.js";
import type { Vec3 } from "./format.js";
import type { Contact } from "./world.js";
import type { Carry } from "./carry.js";
