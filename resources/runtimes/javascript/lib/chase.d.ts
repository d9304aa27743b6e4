export class Chase {
    /** @param {number} share */
    constructor(share: number);
    /** @param {Carry} by */
    carry(by: Carry): void;
    /**
     * Returns the camera's position after a frame.
     * @param {Vec3} position
     * @param {Boom} last
     * @param {Boom} boom
     * @param {{refuge?: Vec3, lastSeen?: Vec3, hurries: boolean}} detours Where to go with no room, where to go with
     *     no sight of the subject, and whether to hurry there.
     * @param {number} grace
     * @param {number} seconds
     */
    steer(position: Vec3, last: Boom, boom: Boom, detours: {
        refuge?: Vec3;
        lastSeen?: Vec3;
        hurries: boolean;
    }, grace: number, seconds: number): Vec3;
    #private;
}
import type { Carry } from "./carry.js";
import type { Vec3 } from "./format.js";
import type { Boom } from "./boom.js";
