/** A camera that follows the game's own subject, by the same maths as the editor's preview. */
export class LiveCamera {
    /**
     * @param {CameraData} data
     * @param {Track | undefined} track
     * @param {Space} space
     * @param {number} aspect
     */
    constructor(data: CameraData, track: Track | undefined, space: Space, aspect: number);
    /** Without one there is no collision. @type {World | null} */
    world: World | null;
    /** The picture's width over its height. */
    aspect: number;
    /** The features that only the camera's baked take carries. @readonly */
    readonly bakedOnly: string[];
    /**
     * Moves the camera and its clock on by a frame. The first step puts it at rest on its ideal place.
     * @param {Vec3} subjectPosition Its feet.
     * @param {Vec3} subjectForward
     * @param {number} seconds How long the frame lasted; usually 0 for the first.
     * @param {readonly Vec3[]} group The feet of others to keep in frame, who are taken to be as tall as the subject.
     * @returns {Frame}
     */
    step(subjectPosition: Vec3, subjectForward: Vec3, seconds: number, group?: readonly Vec3[]): Frame;
    /** Forgets all motion and sets the clock to 0, as for a subject that has teleported. */
    reset(): void;
    #private;
}
import type { World } from "./world.js";
import type { Vec3 } from "./format.js";
import type { Frame } from "./format.js";
import type { CameraData } from "./format.js";
import type { Track } from "./track.js";
import type { Space } from "./space.js";
