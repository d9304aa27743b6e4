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
export function applyFrame(camera: TargetCamera, { position, rotation, fovVertical, near, far }: Frame): void;
/**
 * The members of Babylon.js's AbstractMesh that `worldOf` uses.
 * @typedef {object} Mesh
 * @property {(kind: string) => ArrayLike<number> | null} getVerticesData
 * @property {() => ArrayLike<number> | null} getIndices
 * @property {(force: boolean) => {m: ArrayLike<number>}} computeWorldMatrix
 */
/** Makes a world for cameras to collide with, from meshes as they stand now. @param {Iterable<Mesh>} meshes */
export function worldOf(meshes: Iterable<Mesh>): MeshWorld;
export type Quaternion = {
    set(x: number, y: number, z: number, w: number): unknown;
};
/**
 * The members of Babylon.js's TargetCamera, FreeCamera or UniversalCamera that `applyFrame` uses.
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
/**
 * The members of Babylon.js's AbstractMesh that `worldOf` uses.
 */
export type Mesh = {
    getVerticesData: (kind: string) => ArrayLike<number> | null;
    getIndices: () => ArrayLike<number> | null;
    computeWorldMatrix: (force: boolean) => {
        m: ArrayLike<number>;
    };
};
import type { Frame } from "./lib/format.js";
import { MeshWorld } from "./lib/mesh-world.js";
