/**
 * The number by which one object goes as an occluder. Each instance is an object, as it is in the editor.
 * @type {(shape: PlacedShape, instance: number) => number}
 */
export const occluderIdOf: (shape: PlacedShape, instance: number) => number;
/** The meshes that are faded in one frame. */
export class FadedMeshes {
    /**
     * @param {SceneReader<any>} reader
     * @param {LevelObject<any>[]} seen
     * @param {FadedObject[]} faded
     * @param {[Vec3, Vec3]} sight The line from the eye to what the camera looks at.
     */
    constructor(reader: SceneReader<any>, seen: LevelObject<any>[], faded: FadedObject[], sight: [Vec3, Vec3]);
    /** @type {Map<object, MeshFade>} */
    meshes: Map<object, MeshFade>;
    #private;
}
/**
 * How a mesh is faded. `copies` has four numbers for each faded instance: its origin in the world, and its opacity.
 */
export type MeshFade = {
    opacity: number;
    copies: number[];
};
export type Part = {
    shape: PlacedShape;
    instance: number;
};
import type { PlacedShape } from "./placed-shape.js";
import type { SceneReader } from "./scene-reader.js";
import type { LevelObject } from "./scene-reader.js";
import type { FadedObject } from "../format.js";
import type { Vec3 } from "../format.js";
