/** A camera that follows the game's own subject, by the same maths as the editor's preview. */
export class LiveCamera extends LiveBase {
    /**
     * @param {Export} shots
     * @param {() => Rig} rig Gives the camera's present rig, which changes when its export is updated.
     * @param {Space} space
     */
    constructor(shots: Export, rig: () => Rig, space: Space);
    /** The camera's settings, as they were exported. */
    get data(): import("./format.js").CameraData;
    /** The way that an orbit is looking, in degrees. */
    get view(): {
        yaw: number;
        pitch: number;
    };
    /** Turns an orbit to a view, in degrees. @param {number} yaw @param {number} pitch */
    setView(yaw: number, pitch: number): void;
    /**
     * Advances the camera and its clock by one frame. The first step puts the camera at rest at its ideal position.
     * @param {Vec3} subjectPosition The position of the subject's feet.
     * @param {Vec3} subjectForward
     * @param {number} seconds How long the frame lasted; usually 0 for the first frame.
     * @param {readonly Vec3[]} group The feet of the others to keep in frame, in the order of the camera's `aim.group`,
     *     which gives each its height. Any further ones are as tall as the subject.
     */
    step(subjectPosition: Vec3, subjectForward: Vec3, seconds: number, group?: readonly Vec3[]): import("./live-frame.js").LiveFrame;
    /**
     * Changes a number, such as "body.distance", from the next step until the export is updated. The value is kept
     * within the setting's range. Returns false for an unknown key, or a value that is not finite.
     * @param {string} key
     * @param {number} value
     */
    setSetting(key: string, value: number): boolean;
    /**
     * Sets an input of bindings. Returns false if no binding has it, or the value is not finite.
     * @param {string} name
     * @param {number} value
     */
    setParameter(name: string, value: number): boolean;
    /**
     * Locks an orbit on to a subject whose aim point is given to `placeSubject`.
     * @param {string | null} name Null lets go, and leaves the view where it is.
     */
    lockOn(name: string | null): void;
    /**
     * Says where another subject's aim point now is, for an aim track or a lock.
     * @param {string} name
     * @param {Vec3} point
     */
    placeSubject(name: string, point: Vec3): void;
    /**
     * Says where the subject's aim bone is in the next step. The camera keeps that offset from the feet until it is
     * given another.
     * @param {Vec3} point
     */
    placeAim(point: Vec3): void;
    /**
     * Says that the subject has been moved and turned within a level that stays where it is, as by a portal or a
     * turning platform. A camera that follows the subject goes along, so nothing shows.
     * @param {Vec3} offset
     * @param {number} yaw Degrees to the left.
     */
    carry(offset: Vec3, yaw?: number): void;
    /** Restarts the camera at time 0, at rest at its ideal position, on a frame with `cut`. */
    reset(): void;
    #private;
}
import { LiveBase } from "./live-base.js";
import type { Vec3 } from "./format.js";
import type { Export } from "./export.js";
import type { Rig } from "./rig.js";
import type { Space } from "./space.js";
