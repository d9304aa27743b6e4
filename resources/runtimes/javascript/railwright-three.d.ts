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
export function applyFrame(camera: PerspectiveCamera, frame: Frame): void;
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
export function worldOf(level: {
    updateWorldMatrix(up: boolean, down: boolean): void;
    traverse(visit: (o: object) => void): void;
}): MeshWorld;
/**
 * The members of three.js's PerspectiveCamera that `applyFrame` uses.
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
export type Attribute = {
    count: number;
    getX(i: number): number;
    getY(i: number): number;
    getZ(i: number): number;
};
/**
 * The members of three.js's Mesh that `worldOf` uses.
 */
export type Mesh = {
    isMesh?: boolean | undefined;
    geometry: {
        index: Attribute | null;
        attributes: {
            position: Attribute;
        };
    };
    matrixWorld: {
        elements: ArrayLike<number>;
        determinant(): number;
    };
    instanceMatrix?: {
        array: Float32Array;
    } | undefined;
    count: number;
};
import type { Frame } from "./lib/format.js";
import { MeshWorld } from "./lib/mesh-world.js";
import type { Vec3 } from "./lib/format.js";
