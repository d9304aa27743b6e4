/** @import { Frame, Vec3 } from "../format.js" */
/** @import { MeshFade } from "../level/faded-meshes.js" */

import { usualFocus } from "../aim-track.js";
import { MeshWorld } from "../level/mesh-world.js";
import { LiveFrame } from "../live-frame.js";
import { rotate } from "../rotation.js";
import { addScaled } from "../vector.js";
import { mostCopies } from "./shader.js";

/** @typedef {MeshFade & {distance: number}} DrawnFade What a shader needs to draw one mesh for one camera. */
/** @typedef {(camera: object | null, mesh: object) => DrawnFade} FadeOf */

/**
 * What one camera fades.
 * @typedef {object} View
 * @property {MeshWorld} world
 * @property {number} distance
 * @property {Map<object, MeshFade>} meshes
 * @property {Set<object>} materials
 */

/** @type {DrawnFade} */
const whole = { opacity: 1, copies: [], distance: 0 };

/**
 * Fades meshes in the pictures of one engine's cameras. Every mesh keeps its material. A material has code added to its
 * shader for as long as a camera needs it, and that code is told how to draw each mesh for each camera.
 */
export class Fader {
    #patch;
    #forward;
    /** @type {WeakMap<object, View>} */
    #views = new WeakMap();
    /** @type {WeakMap<object, {users: number, undo: () => void}>} */
    #patched = new WeakMap();

    /** @type {FadeOf} */
    #fadeOf = (camera, mesh) => {
        const view = camera && this.#views.get(camera);
        if (!view) return whole;
        const { opacity, copies } = view.meshes.get(mesh) ?? whole;
        return { opacity, copies: copies.slice(0, 4 * mostCopies), distance: view.distance };
    };

    /**
     * @param {(material: any, fadeOf: FadeOf) => () => void} patch Adds the code, and returns what takes it out.
     * @param {Vec3} forward The way that the engine's cameras look, along their own axes.
     */
    constructor(patch, forward) {
        this.#patch = patch;
        this.#forward = forward;
    }

    /**
     * @param {object} camera
     * @param {Frame} frame
     * @param {MeshWorld} [given] Without this, the world is that of the frame's live camera, or else the last one.
     */
    apply(camera, frame, given) {
        const { position, rotation, focusDistance, fadeDistance: distance = 0, faded = [] } = frame;
        const [before, own] = [this.#views.get(camera), LiveFrame.worldOf(frame)];
        const world = given ?? (own instanceof MeshWorld ? own : before?.world);
        if (!world) return;
        const fades = distance > 0 || faded.length > 0;
        if (!fades && before?.world === world && before.materials.size === 0) return;
        if (world !== own) world.beforeStep();

        const seen = addScaled(position, rotate(rotation, this.#forward), focusDistance || usualFocus);
        // The ids of another world mean nothing in this one.
        const known = own && own !== world ? faded.map(({ object, opacity }) => ({ object, opacity })) : faded;
        const meshes = world.fadedMeshes(known, [position, seen]);
        const materials = world.materialsOf(distance > 0 ? world.seenMeshes() : meshes.keys());
        this.#views.set(camera, { world, distance, meshes, materials });
        for (const material of materials) if (!before?.materials.has(material)) this.#use(material, 1);
        for (const material of before?.materials ?? []) if (!materials.has(material)) this.#use(material, -1);
    }

    /** @param {object} material @param {number} change In the number of cameras that need the material's code. */
    #use(material, change) {
        const patched = this.#patched.get(material) ?? { users: 0, undo: this.#patch(material, this.#fadeOf) };
        this.#patched.set(material, patched);
        patched.users += change;
        if (patched.users > 0) return;
        patched.undo();
        this.#patched.delete(material);
    }
}
