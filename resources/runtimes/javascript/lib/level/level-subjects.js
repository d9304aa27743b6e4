/** @import { Vec3 } from "../format.js" */
/** @import { Actor } from "../world.js" */
/** @import { EngineScene, LevelOptions } from "./scene-reader.js" */

/** Knows which of a game's objects are the export's subjects. @template {object} Node */
export class LevelSubjects {
    /** The vector that the game last gave for its player's feet. @type {Vec3 | undefined} */
    feet;
    /** Those who are left out for as long as they are filmed. @type {Actor[]} */
    actors = [];

    #scene;
    #named;
    #playerName = "";
    /** @type {Node | undefined} */
    #player;
    #leftOut;
    /** @type {WeakMap<Node, Node>} */
    #bones = new WeakMap();

    /** @param {EngineScene<Node>} scene @param {LevelOptions} [options] */
    constructor(scene, { leaveOut = [], subjects = {} } = {}) {
        this.#scene = scene;
        this.#named = /** @type {Record<string, Node>} */ (subjects);
        this.#leftOut = /** @type {Set<Node>} */ (new Set(leaveOut));
    }

    /** The objects of the player and of the other subjects. */
    get all() {
        return [...Object.values(this.#named), ...(this.#player ? [this.#player] : [])];
    }

    /** Says which subject the player is, since cameras of several may share a world. @param {string} name */
    namePlayer(name) {
        if (name !== this.#playerName) this.#player = undefined;
        this.#playerName = name;
    }

    /** Lists the objects that are no part of the level, and looks for the player among them. */
    leftOut() {
        const named = Object.values(this.#named);
        const nodes = named.length > 0 ? new Set([...this.#leftOut, ...named]) : this.#leftOut;
        for (const node of nodes) this.isPlayer(node);
        return nodes;
    }

    /** The player is the object whose own `position` is the very vector that the game gave. @param {Node} node */
    isPlayer(node) {
        if (!this.feet || /** @type {{position?: Vec3}} */ (node).position !== this.feet) return false;
        this.#player = node;
        return true;
    }

    /** An actor's object has its name, or has the vector of its feet. @param {Node} node @param {string} label */
    isActor(node, label) {
        if (this.actors.length === 0) return false;
        const { position } = /** @type {{position?: Vec3}} */ (node);
        return this.actors.some(({ name, feet }) => name === label || (feet !== undefined && feet === position));
    }

    /** @param {string} name */
    nodeOf(name) {
        if (Object.hasOwn(this.#named, name)) return this.#named[name];
        return name === this.#playerName ? this.#player : undefined;
    }

    /** Where a subject's aim bone is, if its object has that bone. @param {string} name @param {string} boneName */
    boneOf(name, boneName) {
        const [node, scene] = [this.nodeOf(name), this.#scene];
        if (!node) return undefined;
        /** @param {Node | undefined} each */
        const isBone = (each) => each !== undefined && scene.labelsOf(each).name === boneName;
        const bone = isBone(this.#bones.get(node)) ? this.#bones.get(node) : scene.nodesUnder(node).find(isBone);
        if (!bone) return undefined;
        this.#bones.set(node, bone);
        return scene.originOf(bone);
    }
}
