/** @typedef {{data: CameraData, track?: Track, guide?: Track}} Setup A camera's settings and its rails. */
/** A single step of NaN or infinite length would corrupt the state for every later step. @param {number} seconds */
export function requireFinite(seconds: number): void;
/** A camera that follows the game's own subject, by the same maths as the editor's preview. */
export class LiveCamera {
    /**
     * @param {CameraData} data
     * @param {Track | undefined} track
     * @param {Space} space
     * @param {number} aspect
     * @param {() => Setup} [latest] Gives the camera's present setup, which changes when its export is updated.
     */
    constructor(data: CameraData, track: Track | undefined, space: Space, aspect: number, latest?: () => Setup);
    /** What the camera collides with. Null turns collision off. @type {World | null} */
    world: World | null;
    /** The picture's width over its height. */
    aspect: number;
    /** Features of the camera that only its baked take has, and that a live camera lacks. @readonly */
    readonly bakedOnly: string[];
    /** The camera's settings, as they were exported. */
    get data(): CameraData;
    /**
     * Advances the camera and its clock by one frame. The first step puts the camera at rest at its ideal position.
     * @param {Vec3} subjectPosition The position of the subject's feet.
     * @param {Vec3} subjectForward
     * @param {number} seconds How long the frame lasted; usually 0 for the first frame.
     * @param {readonly Vec3[]} group The feet of others to keep in frame, who are taken to be as tall as the subject.
     * @returns {FocusedFrame}
     */
    step(subjectPosition: Vec3, subjectForward: Vec3, seconds: number, group?: readonly Vec3[]): FocusedFrame;
    /**
     * Does the work of `step` for a director, which keeps the clock and wants the result in the project's space.
     * @param {number} time
     * @param {Vec3} position
     * @param {Vec3} forward
     * @param {number} seconds
     * @param {readonly Vec3[]} group
     * @param {boolean} waiting
     */
    stepAt(time: number, position: Vec3, forward: Vec3, seconds: number, group: readonly Vec3[], waiting: boolean): {
        frame: FocusedFrame;
        target: Vec3 | undefined;
    };
    /**
     * Turns an orbit camera at its next step.
     * @param {number} yaw Degrees to the left.
     * @param {number} pitch Degrees upwards.
     */
    look(yaw: number, pitch: number): void;
    /**
     * Jolts the camera from now.
     * @param {Vec3} position
     * @param {number} strength The largest angle, in degrees.
     * @param {number} radius How far from `position` the shake falls to nothing.
     * @param {number} seconds
     */
    shake(position: Vec3, strength: number, radius: number, seconds: number): void;
    /**
     * Says where another subject's aim point now is, for an aim track that looks at that subject.
     * @param {string} name
     * @param {Vec3} point
     */
    placeSubject(name: string, point: Vec3): void;
    /** Clears all motion and sets the clock to 0. Call this when the subject teleports. */
    reset(): void;
    #private;
}
/**
 * A camera's settings and its rails.
 */
export type Setup = {
    data: CameraData;
    track?: Track;
    guide?: Track;
};
import type { World } from "./world.js";
import type { CameraData } from "./format.js";
import type { Vec3 } from "./format.js";
import type { FocusedFrame } from "./format.js";
import type { Track } from "./track.js";
import type { Space } from "./space.js";
