/** @import { Vec3 } from "./format.js" */
/** @import { Space } from "./space.js" */

import { divide } from "./vector.js";

/** @type {(camera: string, fault: string) => never} */
export function refuseUnknown(camera, fault) {
    const advice = "Use the runtime that came with the export.";
    throw new Error(`Camera "${camera}" ${fault}, which this runtime does not know. ${advice}`);
}

/** Reads an exported camera's fields by their keys, and converts them to the project's space. */
export class FieldReader {
    #camera;
    #space;

    /** @param {{name: string}} camera @param {Space} space */
    constructor(camera, space) {
        this.#camera = camera;
        this.#space = space;
    }

    /** @param {string} key @param {number} [whenMissing] */
    number(key, whenMissing) {
        return this.#read(key, whenMissing, (value) => value);
    }

    /** @param {string} key @param {number} [whenMissing] */
    length(key, whenMissing) {
        return this.#read(key, whenMissing, (value) => value / this.#space.unit);
    }

    /** @param {string} key @param {Vec3} [whenMissing] */
    position(key, whenMissing) {
        return this.#read(key, whenMissing, (value) => this.#space.positionIn(value));
    }

    /** @param {string} key @param {Vec3} [whenMissing] */
    size(key, whenMissing) {
        return this.#read(key, whenMissing, (value) => divide(value, this.#space.unit));
    }

    /** @param {string} key @param {boolean} [whenMissing] */
    flag(key, whenMissing) {
        return this.#read(key, whenMissing, Boolean);
    }

    /** @param {string} key @param {string} [whenMissing] */
    name(key, whenMissing) {
        return this.#read(key, whenMissing, (value) => value);
    }

    /**
     * @template {string} T
     * @param {string} key
     * @param {T[]} known
     * @param {T} [whenMissing]
     */
    choice(key, known, whenMissing) {
        return this.#read(key, whenMissing, (value) =>
            known.includes(value) ? value : refuseUnknown(this.#camera.name, `has the ${key} "${value}"`),
        );
    }

    /**
     * `whenMissing` is already in the project's space. Without it, a missing key is an Error.
     * @template T
     * @param {string} key
     * @param {T | undefined} whenMissing
     * @param {(exported: T) => T} convert
     */
    #read(key, whenMissing, convert) {
        const [group, leaf] = key.split(".");
        const exported = Reflect.get(this.#camera, group)?.[leaf];
        if (exported !== undefined) return convert(exported);
        if (whenMissing !== undefined) return whenMissing;
        throw new Error(`Camera "${this.#camera.name}" lacks its ${key}. Export it again.`);
    }
}
