/**
 * A shape or its instances, as they stood in the world at one moment. Boxes are searched in the shape's own space, but
 * contacts are worked out in the world, so they are exact under any scale.
 */
export class PlacedShape {
    /** @param {Drawing} drawing @param {LevelObject<any>} object The mesh that the drawing is from. */
    constructor({ shape, material, matrix, instances, ids, version }: Drawing, object: LevelObject<any>);
    /** The box round every instance. */
    box: number[];
    object: LevelObject<any>;
    material: unknown;
    ids: number[] | undefined;
    isInstanced: boolean;
    count: number;
    /** Whether nothing has changed since this was made. @param {Drawing} drawing */
    matches({ shape, matrix, instances, version }: Drawing): boolean;
    /** @param {Search} search */
    search(search: Search): void;
    /** @param {number} instance */
    originOf(instance: number): Vec3;
    /** @param {number} instance */
    centreOf(instance: number): Vec3;
    /** Whether a line passes through an instance. @param {number} instance @param {Vec3} from @param {Vec3} to */
    isCrossed(instance: number, from: Vec3, to: Vec3): boolean;
    #private;
}
/**
 * A search for the least distant contact that any triangle within a margin of a stretch of a line gives.
 */
export type Search = {
    from: Vec3;
    way: Vec3;
    margin: number;
    /**
     * The length of the stretch, which shortens to each contact that is found.
     */
    reach: number;
    contactWith: (triangle: Triangle, shape: PlacedShape, instance: number) => Contact | null;
    found: Contact | null;
};
export type Placement = {
    matrix: Matrix;
    /**
     * The rows of the inverse of the matrix's axes.
     */
    inverse: Vec3[];
    /**
     * How far a ball of radius 1 in the world reaches along each of the shape's own axes.
     */
    margin: Vec3;
    mirrors: boolean;
    /**
     * Those that searches have needed so far, in the world.
     */
    triangles: Map<number, Triangle>;
};
import type { LevelObject } from "./scene-reader.js";
import type { Drawing } from "./scene-reader.js";
import type { Vec3 } from "../format.js";
import type { Triangle } from "./triangle.js";
import type { Contact } from "../world.js";
import type { Matrix } from "./matrix.js";
