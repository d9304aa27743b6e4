/**
 * Fades meshes in the pictures of one engine's cameras. Every mesh keeps its material. A material has code added to its
 * shader for as long as a camera needs it, and that code is told how to draw each mesh for each camera.
 */
export class Fader {
    /**
     * @param {(material: any, fadeOf: FadeOf) => () => void} patch Adds the code, and returns what takes it out.
     * @param {Vec3} forward The way that the engine's cameras look, along their own axes.
     */
    constructor(patch: (material: any, fadeOf: FadeOf) => () => void, forward: Vec3);
    /**
     * @param {object} camera
     * @param {Frame} frame
     * @param {MeshWorld} [given] Without this, the world is that of the frame's live camera, or else the last one.
     */
    apply(camera: object, frame: Frame, given?: MeshWorld): void;
    #private;
}
/**
 * What a shader needs to draw one mesh for one camera.
 */
export type DrawnFade = MeshFade & {
    distance: number;
};
export type FadeOf = (camera: object | null, mesh: object) => DrawnFade;
/**
 * What one camera fades.
 */
export type View = {
    world: MeshWorld;
    distance: number;
    meshes: Map<object, MeshFade>;
    materials: Set<object>;
};
import type { Frame } from "../format.js";
import { MeshWorld } from "../level/mesh-world.js";
import type { Vec3 } from "../format.js";
import type { MeshFade } from "../level/faded-meshes.js";
