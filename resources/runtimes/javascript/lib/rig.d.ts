export class Rig {
    /**
     * @param {CameraData} camera
     * @param {Track} [track] For a rail or dolly body, and no other.
     */
    constructor(camera: CameraData, track?: Track);
    /**
     * @param {Input} input
     * @returns {Frame}
     */
    step(input: Input): Frame;
    #private;
}
/**
 * What a rig is told each frame. `subject` and `group` are feet.
 */
export type Input = {
    seconds: number;
    aspect: number;
    subject: Vec3;
    facing: Vec3;
    group: Vec3[];
    world?: ProjectWorld;
};
/**
 * Where the camera is, which way its path runs there, and the time at which the rail's keys are read.
 */
export type Mount = {
    position: Vec3;
    forward: Vec3;
    up: Vec3;
    yaw: number;
    keyTime: number;
};
import type { Frame } from "./format.js";
import type { CameraData } from "./format.js";
import type { Track } from "./track.js";
import type { Vec3 } from "./format.js";
import type { ProjectWorld } from "./world.js";
