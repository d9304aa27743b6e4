/** The stage of a camera that decides which way it looks. */
export class Aimer {
    /** The camera's own rotation in the latest frame, if it has had one. */
    get rotation(): Quat | undefined;
    /** Turns the camera along with its tilt. @param {Quat} by */
    turn(by: Quat): void;
    /** @param {Carry} by */
    carry(by: Carry): void;
    /** @param {Shot} shot @returns {Look} */
    step(shot: Shot): Look;
    #private;
}
/**
 * What the earlier stages have decided in one frame.
 */
export type Shot = {
    input: BodyInput;
    mount: Mount;
    /**
     * The camera's position after collision.
     */
    eye: Vec3;
    lens: LensNow;
    aimPointOf: (subject: string) => Vec3 | undefined;
};
import type { Quat } from "./format.js";
import type { Carry } from "./carry.js";
import type { Look } from "./aim-track.js";
import type { BodyInput } from "./bodies/mount.js";
import type { Mount } from "./bodies/mount.js";
import type { Vec3 } from "./format.js";
import type { LensNow } from "./lens.js";
