/** @import { ExportData, FadedObject, RoleRule, Vec3 } from "../format.js" */
/** @import { Actor, Contact, Occluder } from "../world.js" */
/** @import { LevelObject, SceneReader } from "./scene-reader.js" */

import { add, distance, dot, length, sub, unit, vec, zero } from "../vector.js";
import { FadedMeshes, occluderIdOf } from "./faded-meshes.js";
import { Surfaces } from "./surfaces.js";
import { nearestOn, sweepAgainst } from "./triangle.js";

/** @type {RoleRule[]} */
const noRules = [];

/** The meshes of a game's scene, with exact sphere sweeps. It follows the scene from step to step. */
export class MeshWorld {
    #reader;
    #rules = noRules;
    /** The latest reading, unless a step has begun since. @type {LevelObject<any>[] | undefined} */
    #objects;
    #solid = new Surfaces(() => this.#shapesOf((object) => object.collides));
    #seen = new Surfaces(() => this.#shapesOf((object) => object.isSeen));

    /** @param {SceneReader<any>} reader */
    constructor(reader) {
        this.#reader = reader;
    }

    /**
     * Has the next query read the scene again. A camera or a director calls this at the start of each step.
     * @param {ExportData} [exported] The export whose roles count from now on.
     * @param {Vec3} [feet] An object whose own `position` is this very vector is the player, and is left out.
     * @param {string} [player] The name of the subject that is the player.
     * @param {Actor[]} [actors] An object that has an actor's name, or whose own `position` is its feet, is left out.
     */
    beforeStep(exported, feet, player, actors = []) {
        const { subjects } = this.#reader;
        if (exported) this.#rules = exported.roles ?? noRules;
        subjects.feet = feet ?? subjects.feet;
        subjects.actors = actors;
        if (player !== undefined) subjects.namePlayer(player);
        this.#objects = undefined;
        this.#solid.isStale = this.#seen.isStale = true;
    }

    /** Puts the actors back, so that the game's own queries meet them. */
    afterStep() {
        this.beforeStep();
    }

    /**
     * The first contact of a sphere that moves in a straight line. A radius of 0 is a ray.
     * @param {Vec3} from
     * @param {Vec3} to
     * @param {number} radius
     * @returns {Contact | null}
     */
    sweep(from, to, radius) {
        const way = unit(sub(to, from));
        const reach = distance(from, to);
        return this.#solid.first(from, way, reach, radius, (each) => sweepAgainst(each, from, way, radius));
    }

    /** The nearest surface within reach. @param {Vec3} point @param {number} reach @returns {Contact | null} */
    nearest(point, reach) {
        return this.#solid.first(point, zero, reach, reach, (triangle) => {
            const away = sub(point, nearestOn(triangle, point));
            return { distance: length(away), normal: unit(away, triangle.normal) };
        });
    }

    /** Whether a point sees only the backs of faces, all round it. @param {Vec3} point @param {number} reach */
    encloses(point, reach) {
        return [vec(1, 0, 0), vec(-1, 0, 0), vec(0, 0, 1), vec(0, 0, -1)].every((axis) => {
            const way = unit(add(axis, vec(0.013, 0.007, 0.011))); // Off the axis, so as to miss the edges of boxes.
            const hit = this.#solid.first(point, way, reach, 0, (triangle) => {
                const contact = sweepAgainst(triangle, point, way, 0);
                return contact && { ...contact, normal: triangle.normal };
            });
            return hit !== null && dot(hit.normal, way) > 0;
        });
    }

    /**
     * Each object that is seen on a line. Every instance is an object.
     * @param {Vec3} from
     * @param {Vec3} to
     * @returns {Occluder[]}
     */
    occluders(from, to) {
        const [way, reach] = [unit(sub(to, from)), distance(from, to)];
        /** @type {Map<number, Occluder>} */
        const found = new Map();
        this.#seen.first(from, way, reach, 0, (triangle, shape, instance) => {
            if (!((sweepAgainst(triangle, from, way, 0)?.distance ?? Infinity) < reach)) return null;
            const [sides, id] = [this.#reader.scene.hidingSidesOf(shape.material), occluderIdOf(shape, instance)];
            if (sides === "both" || (sides === "front" && dot(triangle.normal, way) < 0))
                found.set(id, { name: shape.object.owner.name, id });
            return null;
        });
        return [...found.values()];
    }

    /** Where a bone of a subject's object is now, if it has one. @param {string} subject @param {string} bone */
    boneOf(subject, bone) {
        this.#read();
        return this.#reader.subjects.boneOf(subject, bone);
    }

    /**
     * Finds the meshes that a frame fades. This method and the next two are for `applyFrame`.
     * @param {FadedObject[]} faded
     * @param {[Vec3, Vec3]} sight The line from the eye to what the camera looks at.
     */
    fadedMeshes(faded, sight) {
        const seen = faded.length > 0 ? this.#read().filter((object) => object.isSeen) : [];
        return new FadedMeshes(this.#reader, seen, faded, sight).meshes;
    }

    /** Lists all that a fade distance dissolves, which is what is seen of the level, and the subjects. */
    seenMeshes() {
        const { scene, subjects } = this.#reader;
        const level = this.#read().filter((object) => object.isSeen);
        return [...level.map(({ node }) => node), ...subjects.all.flatMap((node) => scene.nodesUnder(node))];
    }

    /** @param {Iterable<object>} meshes */
    materialsOf(meshes) {
        /** @type {Set<object>} */
        const materials = new Set();
        for (const mesh of meshes) for (const material of this.#reader.scene.materialsOf(mesh)) materials.add(material);
        return materials;
    }

    #read() {
        return (this.#objects ??= this.#reader.read(this.#rules));
    }

    /** @param {(object: LevelObject<any>) => boolean} counts */
    #shapesOf(counts) {
        const shapes = [];
        for (const object of this.#read())
            if (counts(object)) for (const shape of this.#reader.shapesOf(object)) shapes.push(shape);
        return shapes;
    }
}
