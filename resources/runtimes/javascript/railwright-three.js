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
export function applyFrame(camera, frame) {
    const { x, y, z, w } = frame.rotation;
    camera.position.copy(frame.position);
    camera.quaternion.set(x, y, z, w);
    camera.fov = frame.fovVertical;
    camera.near = frame.near;
    camera.far = frame.far;
    camera.updateProjectionMatrix();
}
