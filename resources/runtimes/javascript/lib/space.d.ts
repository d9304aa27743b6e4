/** Converts out to an engine's space from the project's, in which all the maths is done, and back in. */
export class Space {
    /** @param {SpaceData} data */
    constructor(data: SpaceData);
    /** The engine's units in a metre. @readonly */
    readonly unit: number;
    /** @param {Vec3} v */
    directionOut(v: Vec3): Vec3;
    /** @param {Vec3} v */
    directionIn(v: Vec3): Vec3;
    /** @param {Vec3} p */
    positionOut(p: Vec3): Vec3;
    /** @param {Vec3} p */
    positionIn(p: Vec3): Vec3;
    /** @param {Quat} q */
    rotationOut(q: Quat): Quat;
    #private;
}
import type { Vec3 } from "./format.js";
import type { Quat } from "./format.js";
import type { SpaceData } from "./format.js";
