/** @import { Frame } from "./lib/format.js" */

import { addCorners } from "./lib/mesh-corners.js";
import { MeshWorld } from "./lib/mesh-world.js";

/** @typedef {{set(x: number, y: number, z: number, w: number): unknown}} Quaternion */

/**
 * The members of Babylon.js's TargetCamera, FreeCamera or UniversalCamera that `applyFrame` uses.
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
 * @param {Frame} frame The focus is not applied.
 */
export function applyFrame(camera, { position, rotation, fovVertical, near, far }) {
    camera.position.set(position.x, position.y, position.z);
    camera.rotationQuaternion ??= camera.rotation.toQuaternion();
    camera.rotationQuaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
    camera.updateUpVectorFromRotation = true; // Without this flag, the camera may keep the last frame's up vector.
    camera.fov = (fovVertical * Math.PI) / 180;
    camera.minZ = near;
    camera.maxZ = far;
}

/**
 * The members of Babylon.js's AbstractMesh that `worldOf` uses.
 * @typedef {object} Mesh
 * @property {(kind: string) => ArrayLike<number> | null} getVerticesData
 * @property {() => ArrayLike<number> | null} getIndices
 * @property {(force: boolean) => {m: ArrayLike<number>}} computeWorldMatrix
 */

/** Makes a world for cameras to collide with, from meshes as they stand now. @param {Iterable<Mesh>} meshes */
export function worldOf(meshes) {
    /** @type {number[]} */
    const corners = [];
    for (const each of meshes) {
        const [positions, indices] = [each.getVerticesData("position") ?? [], each.getIndices() ?? []];
        /** @type {Parameters<typeof addCorners>[1]} */
        const mesh = {
            count: indices.length || positions.length / 3,
            indexAt: (corner) => indices[corner] ?? corner,
            vertexAt: (i) => [positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]],
        };
        // In a left-handed scene, both built and imported triangles go round the other way.
        addCorners(corners, mesh, [each.computeWorldMatrix(true).m], true);
    }
    return new MeshWorld(corners);
}
