/** @import { Frame, Vec3 } from "./lib/format.js" */
/**
 * As much of three.js's PerspectiveCamera as a frame sets.
 * @typedef {object} PerspectiveCamera
 * @property {{copy(position: Vec3): unknown}} position
 * @property {{set(x: number, y: number, z: number, w: number): unknown}} quaternion
 * @property {number} fov
 * @property {number} near
 * @property {number} far
 * @property {() => void} updateProjectionMatrix
 */
/**
 * Sets a camera from a frame of an export for three.js. Frames are in world space, so no parent may move the camera.
 * @param {PerspectiveCamera} camera
 * @param {Frame} frame
 */
export function applyFrame(camera: PerspectiveCamera, frame: Frame): void;
/**
 * As much of three.js's PerspectiveCamera as a frame sets.
 */
export type PerspectiveCamera = {
    position: {
        copy(position: Vec3): unknown;
    };
    quaternion: {
        set(x: number, y: number, z: number, w: number): unknown;
    };
    fov: number;
    near: number;
    far: number;
    updateProjectionMatrix: () => void;
};
import type { Frame } from "./lib/format.js";
import type { Vec3 } from "./lib/format.js";
