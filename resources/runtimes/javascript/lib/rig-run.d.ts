/**
 * A camera's input for one frame, in the project's space.
 * @typedef {object} RigInput
 * @property {number} time Seconds on the camera's clock.
 * @property {number} seconds
 * @property {number} aspect
 * @property {Vec3} feet Where the subject is.
 * @property {Vec3} facing
 * @property {number} height The subject's height, which scales its aim height.
 * @property {Member[]} group
 * @property {ProjectWorld | undefined} world
 * @property {LookInput} look
 * @property {boolean} waiting Whether a director is showing other cameras.
 * @property {(subject: string) => Vec3 | undefined} aimPointOf Finds the subjects that an aim track looks at.
 */
/** A running camera's stages (body, collision, lens, aim and shake) and what they remember. */
export class RigRun {
    /** @param {Rig} rig */
    constructor(rig: Rig);
    /**
     * Advances the camera by one frame. If the rig is a new one, the camera carries on from its present state.
     * @param {Rig} rig
     * @param {RigInput} frame
     * @returns {AimedFrame}
     */
    step(rig: Rig, frame: RigInput): AimedFrame;
    #private;
}
/**
 * A camera's input for one frame, in the project's space.
 */
export type RigInput = {
    /**
     * Seconds on the camera's clock.
     */
    time: number;
    seconds: number;
    aspect: number;
    /**
     * Where the subject is.
     */
    feet: Vec3;
    facing: Vec3;
    /**
     * The subject's height, which scales its aim height.
     */
    height: number;
    group: Member[];
    world: ProjectWorld | undefined;
    look: LookInput;
    /**
     * Whether a director is showing other cameras.
     */
    waiting: boolean;
    /**
     * Finds the subjects that an aim track looks at.
     */
    aimPointOf: (subject: string) => Vec3 | undefined;
};
import type { Rig } from "./rig.js";
import type { AimedFrame } from "./director/blend.js";
import type { Vec3 } from "./format.js";
import type { Member } from "./bodies/mount.js";
import type { ProjectWorld } from "./world.js";
import type { LookInput } from "./bodies/mount.js";
