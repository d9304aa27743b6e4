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
export function applyFrame(camera, { position, rotation, fovVertical, near, far }) {
    camera.position.set(position.x, position.y, position.z);
    camera.rotationQuaternion ??= camera.rotation.toQuaternion();
    camera.rotationQuaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
    camera.updateUpVectorFromRotation = true; // Or it may keep the last frame's up.
    camera.fov = (fovVertical * Math.PI) / 180;
    camera.minZ = near;
    camera.maxZ = far;
}
