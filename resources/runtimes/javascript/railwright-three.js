/** @import { Frame, Vec3 } from "./lib/format.js" */
/** @import { LevelOptions } from "./lib/level/scene-reader.js" */

import { Fader } from "./lib/fade/fader.js";
import { patchThreeMaterial } from "./lib/fade/three-material.js";
import { MeshWorld } from "./lib/level/mesh-world.js";
import { SceneReader } from "./lib/level/scene-reader.js";
import { ThreeScene } from "./lib/level/three-scene.js";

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

const fader = new Fader(patchThreeMaterial, { x: 0, y: 0, z: -1 });

/**
 * Sets a camera from a frame of an export for three.js, and fades what the frame fades in that camera's pictures.
 * Frames are in world space, so no parent may move the camera.
 * @param {PerspectiveCamera} camera
 * @param {Frame} frame The focus is not applied.
 * @param {MeshWorld} [world] Where to fade things. A live frame knows its camera's world, and the last one is kept.
 */
export function applyFrame(camera, frame, world) {
    const { x, y, z, w } = frame.rotation;
    camera.position.copy(frame.position);
    camera.quaternion.set(x, y, z, w);
    camera.fov = frame.fovVertical;
    camera.near = frame.near;
    camera.far = frame.far;
    camera.updateProjectionMatrix();
    fader.apply(camera, frame, world);
}

/**
 * Makes a world for cameras to collide with and fade, from the meshes under an object. The world follows them as they
 * change, and takes their roles from the export of the camera that it is given to.
 * @param {object} level A scene, a group or a mesh.
 * @param {LevelOptions} [options]
 */
export function worldOf(level, options) {
    return new MeshWorld(new SceneReader(new ThreeScene(level), options));
}
