/**
 * What a director shares with its sources, and brings up to date in each step.
 * @typedef {object} Stage
 * @property {Space} space
 * @property {number} frame The number of the step.
 * @property {number} time
 * @property {number} seconds
 * @property {number} aspect
 * @property {ProjectWorld | undefined} world
 * @property {LookInput} look
 * @property {Cast} cast
 * @property {(source: Source) => boolean} shows
 */
export class CameraSource {
    /** @param {string} name @param {() => Rig} rig @param {Stage} stage */
    constructor(name: string, rig: () => Rig, stage: Stage);
    name: string;
    rig: () => Rig;
    /** Steps the camera, unless that has been done in this frame. */
    advance(): AimedFrame;
    #private;
}
export class TakeSource {
    /** @param {string} name @param {Take} take @param {Stage} stage */
    constructor(name: string, take: Take, stage: Stage);
    /** The seconds of the blend that ends the take, if the game gave any. @type {number | undefined} */
    blendOut: number | undefined;
    name: string;
    take: Take;
    get time(): number;
    get finished(): boolean;
    /** @param {number} [blendOut] */
    restart(blendOut?: number): void;
    /** Returns the events since the last call. */
    newEvents(): import("../format.js").TakeEvent[];
    advance(): {
        frame: {
            cut: boolean;
            time: number;
            position: import("../format.js").Vec3;
            rotation: import("../format.js").Quat;
            /**
             * Degrees.
             */
            fovVertical: number;
            /**
             * Degrees.
             */
            fovHorizontal: number;
            near: number;
            far: number;
            /**
             * Whether collision has just moved the camera past an obstacle. Never interpolate into such
             * a frame.
             */
            jump: boolean;
            /**
             * Where the picture is sharp.
             */
            focusDistance: number;
            /**
             * At 0 there is no depth of field.
             */
            fStop: number;
            /**
             * Surfaces nearer than this dissolve. Only a take's frames have this and `faded`.
             */
            fadeDistance?: number | undefined;
            /**
             * The objects that have faded because they hide the subject.
             */
            faded?: import("../format.js").FadedObject[] | undefined;
        };
    };
    #private;
}
/**
 * What a director shares with its sources, and brings up to date in each step.
 */
export type Stage = {
    space: Space;
    /**
     * The number of the step.
     */
    frame: number;
    time: number;
    seconds: number;
    aspect: number;
    world: ProjectWorld | undefined;
    look: LookInput;
    cast: Cast;
    shows: (source: Source) => boolean;
};
import type { Rig } from "../rig.js";
import type { AimedFrame } from "./blend.js";
import type { Take } from "../take.js";
import type { Space } from "../space.js";
import type { ProjectWorld } from "../world.js";
import type { LookInput } from "../bodies/mount.js";
import type { Cast } from "./cast.js";
import type { Source } from "./blend-stack.js";
