/** @typedef {import("./bodies/mount.js").Mount} Mount The first release declared this type here. */
/**
 * A rig's input for one frame.
 * @typedef {object} Input
 * @property {number} seconds
 * @property {number} aspect
 * @property {Vec3} subject The subject's feet.
 * @property {Vec3} facing
 * @property {Vec3[]} group The feet of the others to keep in frame.
 * @property {ProjectWorld} [world]
 * @property {number} [time] Sets the rig's clock, which otherwise advances by `seconds`.
 * @property {LookInput} [look]
 * @property {boolean} [waiting] Whether a director is showing other cameras.
 * @property {Map<string, Vec3>} [placed] The aim points of other subjects, by name.
 */
/** Why this runtime cannot play a camera live, or undefined if it can. @param {CameraData} camera */
export function problemWithCamera({ name, body, needs }: CameraData): string | undefined;
export class Rig {
    /**
     * @param {CameraData} camera
     * @param {Track} [track] Given only for a body that needs a rail.
     * @param {Track} [guide] Given only for a dolly that has one.
     */
    constructor(camera: CameraData, track?: Track, guide?: Track);
    /** What the camera looked at in its latest frame, which a blend keeps in view. @type {Vec3 | undefined} */
    target: Vec3 | undefined;
    /**
     * Takes new settings, and carries on from the present state.
     * @param {CameraData} camera
     * @param {Track} [track]
     * @param {Track} [guide]
     */
    retune(camera: CameraData, track?: Track, guide?: Track): void;
    /**
     * @param {Input} frame
     * @returns {FocusedFrame}
     */
    step(frame: Input): FocusedFrame;
    #private;
}
/**
 * The first release declared this type here.
 */
export type Mount = import("./bodies/mount.js").Mount;
/**
 * A rig's input for one frame.
 */
export type Input = {
    seconds: number;
    aspect: number;
    /**
     * The subject's feet.
     */
    subject: Vec3;
    facing: Vec3;
    /**
     * The feet of the others to keep in frame.
     */
    group: Vec3[];
    world?: Required<import("./world.js").World> | undefined;
    /**
     * Sets the rig's clock, which otherwise advances by `seconds`.
     */
    time?: number | undefined;
    look?: LookInput | undefined;
    /**
     * Whether a director is showing other cameras.
     */
    waiting?: boolean | undefined;
    /**
     * The aim points of other subjects, by name.
     */
    placed?: Map<string, Vec3> | undefined;
};
import type { CameraData } from "./format.js";
import type { Vec3 } from "./format.js";
import type { Track } from "./track.js";
import type { FocusedFrame } from "./format.js";
import type { LookInput } from "./bodies/mount.js";
