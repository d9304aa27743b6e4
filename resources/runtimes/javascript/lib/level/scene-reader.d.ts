/** A node of the scene, as the latest reading found it. @template Node */
export class LevelObject<Node> {
    /** @param {Node} node */
    constructor(node: Node);
    number: number;
    reading: number;
    /** The reading in which `shapes` were last brought up to date. */
    placedIn: number;
    /** @type {PlacedShape[]} */
    shapes: PlacedShape[];
    name: string;
    isLeftOut: boolean;
    /** @type {LevelObject<Node> | undefined} */
    parent: LevelObject<Node> | undefined;
    /** @type {ObjectRoles | undefined} */
    roles: ObjectRoles | undefined;
    /** @type {Showing} */
    showing: Showing;
    node: Node;
    /**
     * The role that a level's file has to declare for the mesh, beyond what its names say. A mesh that the game does
     * not draw is either invisible or ignored.
     * @returns {Role | undefined}
     */
    get declaredRole(): Role | undefined;
    /** The object that this mesh is, or that it is an unnamed part of. @returns {LevelObject<Node>} */
    get owner(): LevelObject<Node>;
    get collides(): boolean;
    get isSeen(): boolean;
    get role(): Role;
}
/** @template {object} Node */
export class SceneReader<Node extends object> {
    /** @param {EngineScene<Node>} scene @param {LevelOptions} [options] */
    constructor(scene: EngineScene<Node>, options?: LevelOptions);
    scene: EngineScene<Node>;
    subjects: LevelSubjects<Node>;
    /**
     * Lists the level's meshes as they are now. Whatever a camera carries is left out.
     * @param {RoleRule[]} rules
     */
    read(rules: RoleRule[]): LevelObject<Node>[];
    /** @param {Node} mesh */
    drawingsOf(mesh: Node): Drawing[];
    /** A mesh's shapes, where they stand in the latest reading. @param {LevelObject<Node>} object */
    shapesOf(object: LevelObject<Node>): PlacedShape[];
    #private;
}
/**
 * The triangles of a mesh that have one material.
 */
export type Drawing = {
    shape: Shape;
    material: unknown;
    /**
     * From the mesh to the world.
     */
    matrix: Matrix;
    /**
     * The matrix of each instance within the mesh, if the mesh has them.
     */
    instances: Float32Array | undefined;
    /**
     * The mesh's own number for each instance, where that is not its index.
     */
    ids?: number[] | undefined;
    /**
     * Values of which one changes whenever `instances` does, if there are any.
     */
    version: unknown[] | undefined;
};
/**
 * How the game shows a mesh. A "collider" is in the world but is not drawn, and an "absent" mesh is neither.
 */
export type Showing = "drawn" | "collider" | "absent";
/**
 * What is particular to one engine's scenes.
 */
export type EngineScene<Node> = {
    /**
     * Starts a reading, and lists the level's meshes.
     */
    meshes: () => Iterable<Node>;
    parentOf: (node: Node) => Node | null;
    labelsOf: (node: Node) => Labels;
    isCamera: (node: Node) => boolean;
    showingOf: (mesh: Node) => Showing;
    drawingsOf: (mesh: Node) => Drawing[];
    /**
     * Which sides of a face hide what is behind.
     */
    hidingSidesOf: (material: any) => "none" | "front" | "both";
    materialsOf: (node: Node) => object[];
    /**
     * Lists a node and everything under it.
     */
    nodesUnder: (node: Node) => Node[];
    originOf: (node: Node) => Vec3;
    /**
     * The mesh that draws this one as one of several copies.
     */
    sourceOf: (node: Node) => Node | undefined;
};
export type LevelOptions = {
    /**
     * Objects that are no part of the level, such as the player. Everything under
     * them is left out too.
     */
    leaveOut?: Iterable<object> | undefined;
    /**
     * The object of each subject, by the subject's name, for fading it and
     * finding its aim bone. These are left out too.
     */
    subjects?: Record<string, object> | undefined;
};
import { PlacedShape } from "./placed-shape.js";
import { ObjectRoles } from "./roles.js";
import type { Role } from "../format.js";
import { LevelSubjects } from "./level-subjects.js";
import type { RoleRule } from "../format.js";
import type { Shape } from "./shape.js";
import type { Matrix } from "./matrix.js";
import type { Labels } from "./roles.js";
import type { Vec3 } from "../format.js";
