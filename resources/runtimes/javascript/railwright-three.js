/** @import { Frame, Vec3 } from "./lib/format.js" */

import { addCorners } from "./lib/mesh-corners.js";
import { MeshWorld } from "./lib/mesh-world.js";

/**
 * The members of three.js's PerspectiveCamera that `applyFrame` uses.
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
 * @param {Frame} frame The focus is not applied.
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

/** @typedef {{count: number, getX(i: number): number, getY(i: number): number, getZ(i: number): number}} Attribute */

/**
 * The members of three.js's Mesh that `worldOf` uses.
 * @typedef {object} Mesh
 * @property {boolean} [isMesh]
 * @property {{index: Attribute | null, attributes: {position: Attribute}}} geometry
 * @property {{elements: ArrayLike<number>, determinant(): number}} matrixWorld
 * @property {{array: Float32Array}} [instanceMatrix]
 * @property {number} count
 */

/**
 * Makes a world for cameras to collide with, from every mesh under an object, as they stand now.
 * @param {{updateWorldMatrix(up: boolean, down: boolean): void, traverse(visit: (o: object) => void): void}} level
 */
export function worldOf(level) {
    /** @type {number[]} */
    const corners = [];
    level.updateWorldMatrix(true, true);
    level.traverse((object) => {
        const { isMesh, geometry, matrixWorld, instanceMatrix, count } = /** @type {Mesh} */ (object);
        if (!isMesh) return;
        const [{ index }, { position }] = [geometry, geometry.attributes];
        /** @type {Parameters<typeof addCorners>[1]} */
        const mesh = {
            count: (index ?? position).count,
            indexAt: (corner) => index?.getX(corner) ?? corner,
            vertexAt: (i) => [position.getX(i), position.getY(i), position.getZ(i)],
        };
        for (let copy = 0; copy < (instanceMatrix ? count : 1); ++copy) {
            const own = instanceMatrix ? [instanceMatrix.array.subarray(16 * copy)] : [];
            addCorners(corners, mesh, [...own, matrixWorld.elements], matrixWorld.determinant() < 0);
        }
    });
    return new MeshWorld(corners);
}
