/** @import { Frame } from "./lib/format.js" */
/** @typedef {{set(x: number, y: number, z: number, w: number): unknown}} Quaternion */
/**
 * As much of Babylon.js's TargetCamera, FreeCamera or UniversalCamera as a frame sets.
 * @typedef {object} TargetCamera
 * @property {{set(x: number, y: number, z: number): unknown}} position
 * @property {{toQuaternion(): Quaternion}} rotation
 * @property {Quaternion | null} rotationQuaternion
 * @property {boolean} updateUpVectorFromRotation
 * @property {number} fov
 * @property {number} minZ
 * @property {number} maxZ
 */
/**
 * Sets a camera with no parent, in a left-handed scene, from a frame of an export for Babylon.js.
 * @param {TargetCamera} camera
 * @param {Frame} frame
 */
export function applyFrame(camera: TargetCamera, { position, rotation, fovVertical, near, far }: Frame): void;
export type Quaternion = {
    set(x: number, y: number, z: number, w: number): unknown;
};
/**
 * As much of Babylon.js's TargetCamera, FreeCamera or UniversalCamera as a frame sets.
 */
export type TargetCamera = {
    position: {
        set(x: number, y: number, z: number): unknown;
    };
    rotation: {
        toQuaternion(): Quaternion;
    };
    rotationQuaternion: Quaternion | null;
    updateUpVectorFromRotation: boolean;
    fov: number;
    minZ: number;
    maxZ: number;
};
import type { Frame } from "./lib/format.js";
