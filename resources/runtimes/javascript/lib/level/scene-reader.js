// Reads a game's scene as a level. Collision and sending both read it here, which is why the game and the editor agree.

/** @import { Role, RoleRule, Vec3 } from "../format.js" */
/** @import { Matrix } from "./matrix.js" */
/** @import { Labels } from "./roles.js" */
/** @import { Shape } from "./shape.js" */

import { LevelSubjects } from "./level-subjects.js";
import { PlacedShape } from "./placed-shape.js";
import { ObjectRoles } from "./roles.js";

/**
 * The triangles of a mesh that have one material.
 * @typedef {object} Drawing
 * @property {Shape} shape
 * @property {unknown} material
 * @property {Matrix} matrix From the mesh to the world.
 * @property {Float32Array | undefined} instances The matrix of each instance within the mesh, if the mesh has them.
 * @property {number[]} [ids] The mesh's own number for each instance, where that is not its index.
 * @property {unknown[] | undefined} version Values of which one changes whenever `instances` does, if there are any.
 */

/**
 * How the game shows a mesh. A "collider" is in the world but is not drawn, and an "absent" mesh is neither.
 * @typedef {"drawn" | "collider" | "absent"} Showing
 */

/**
 * What is particular to one engine's scenes.
 * @template Node
 * @typedef {object} EngineScene
 * @property {() => Iterable<Node>} meshes Starts a reading, and lists the level's meshes.
 * @property {(node: Node) => Node | null} parentOf
 * @property {(node: Node) => Labels} labelsOf
 * @property {(node: Node) => boolean} isCamera
 * @property {(mesh: Node) => Showing} showingOf
 * @property {(mesh: Node) => Drawing[]} drawingsOf
 * @property {(material: any) => "none" | "front" | "both"} hidingSidesOf Which sides of a face hide what is behind.
 * @property {(node: Node) => object[]} materialsOf
 * @property {(node: Node) => Node[]} nodesUnder Lists a node and everything under it.
 * @property {(node: Node) => Vec3} originOf
 * @property {(node: Node) => Node | undefined} sourceOf The mesh that draws this one as one of several copies.
 */

/**
 * @typedef {object} LevelOptions
 * @property {Iterable<object>} [leaveOut] Objects that are no part of the level, such as the player. Everything under
 * them is left out too.
 * @property {Record<string, object>} [subjects] The object of each subject, by the subject's name, for fading it and
 * finding its aim bone. These are left out too.
 */

let objectsMade = 0;

/** A node of the scene, as the latest reading found it. @template Node */
export class LevelObject {
    number = ++objectsMade;
    reading = 0;
    /** The reading in which `shapes` were last brought up to date. */
    placedIn = 0;
    /** @type {PlacedShape[]} */
    shapes = [];
    name = "";
    isLeftOut = false;
    /** @type {LevelObject<Node> | undefined} */
    parent;
    /** @type {ObjectRoles | undefined} */
    roles;
    /** @type {Showing} */
    showing = "drawn";

    /** @param {Node} node */
    constructor(node) {
        this.node = node;
    }

    /**
     * The role that a level's file has to declare for the mesh, beyond what its names say. A mesh that the game does
     * not draw is either invisible or ignored.
     * @returns {Role | undefined}
     */
    get declaredRole() {
        const { own, declared } = /** @type {ObjectRoles} */ (this.roles);
        if (own === "ignored") return own;
        if (this.showing === "drawn" || own === "invisible") return declared;
        return own === "solid" ? "invisible" : "ignored";
    }

    /** The object that this mesh is, or that it is an unnamed part of. @returns {LevelObject<Node>} */
    get owner() {
        const above = this.name === "" ? this.parent?.owner : undefined;
        return above?.name ? above : this;
    }

    get collides() {
        const { role } = this;
        return role === "invisible" || role === "solid";
    }

    get isSeen() {
        const { role } = this;
        return this.showing === "drawn" && role !== "invisible" && role !== "ignored";
    }

    get role() {
        const { own, ruled, isNamedByRule } = /** @type {ObjectRoles} */ (this.roles);
        const declared = this.declaredRole;
        // A rule for how an object is seen leaves the colliders under it as they are.
        const isSpared = declared === "invisible" && ruled !== "ignored" && !isNamedByRule;
        return (isSpared ? undefined : ruled) ?? declared ?? own;
    }
}

/** @template {object} Node */
export class SceneReader {
    /** @type {Set<Node>} */
    #leftOut = new Set();
    #reading = 0;
    /** @type {WeakMap<Node, LevelObject<Node>>} */
    #objects = new WeakMap();

    /** @param {EngineScene<Node>} scene @param {LevelOptions} [options] */
    constructor(scene, options) {
        this.scene = scene;
        this.subjects = new LevelSubjects(scene, options);
    }

    /**
     * Lists the level's meshes as they are now. Whatever a camera carries is left out.
     * @param {RoleRule[]} rules
     */
    read(rules) {
        ++this.#reading;
        this.#leftOut = this.subjects.leftOut();
        const meshes = [];
        for (const node of this.scene.meshes()) {
            const mesh = this.#objectOf(node, rules);
            if (mesh.isLeftOut) continue;
            mesh.showing = this.scene.showingOf(node);
            if (mesh.showing !== "absent") meshes.push(mesh);
        }
        return meshes;
    }

    /** @param {Node} mesh */
    drawingsOf(mesh) {
        return this.scene.drawingsOf(mesh);
    }

    /** A mesh's shapes, where they stand in the latest reading. @param {LevelObject<Node>} object */
    shapesOf(object) {
        const { shapes } = object;
        if (object.placedIn === this.#reading) return shapes;
        object.placedIn = this.#reading;
        const drawings = this.drawingsOf(object.node);
        for (let index = 0; index < drawings.length; ++index) {
            if (!shapes[index]?.matches(drawings[index])) shapes[index] = new PlacedShape(drawings[index], object);
            shapes[index].material = drawings[index].material;
        }
        if (shapes.length > drawings.length) shapes.length = drawings.length;
        return shapes;
    }

    /** @param {Node} node @param {RoleRule[]} rules @returns {LevelObject<Node>} */
    #objectOf(node, rules) {
        let object = this.#objects.get(node);
        if (!object) this.#objects.set(node, (object = new LevelObject(node)));
        if (object.reading === this.#reading) return object;
        object.reading = this.#reading;

        const above = this.scene.parentOf(node);
        const parent = (object.parent = above ? this.#objectOf(above, rules) : undefined);
        const isPlayer = this.subjects.isPlayer(node);
        object.isLeftOut = parent?.isLeftOut || isPlayer || this.#leftOut.has(node) || this.scene.isCamera(node);
        if (object.isLeftOut) return object;

        const labels = this.scene.labelsOf(node);
        object.name = labels.name;
        object.isLeftOut = this.subjects.isActor(node, labels.name);
        if (!object.roles?.areFrom(labels, parent?.roles, rules))
            object.roles = new ObjectRoles(labels, parent?.roles, rules);
        return object;
    }
}
