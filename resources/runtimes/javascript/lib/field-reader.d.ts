export function refuseUnknown(camera: string, fault: string): never;
/** Reads an exported camera's fields by their keys, and converts them to the project's space. */
export class FieldReader {
    /** @param {{name: string}} camera @param {Space} space */
    constructor(camera: {
        name: string;
    }, space: Space);
    /** @param {string} key @param {number} [whenMissing] */
    number(key: string, whenMissing?: number): number;
    /** @param {string} key @param {number} [whenMissing] */
    length(key: string, whenMissing?: number): number;
    /** @param {string} key @param {Vec3} [whenMissing] */
    position(key: string, whenMissing?: Vec3): Vec3;
    /** @param {string} key @param {Vec3} [whenMissing] */
    size(key: string, whenMissing?: Vec3): Vec3;
    /** @param {string} key @param {boolean} [whenMissing] */
    flag(key: string, whenMissing?: boolean): boolean;
    /** @param {string} key @param {string} [whenMissing] */
    name(key: string, whenMissing?: string): string;
    /**
     * @template {string} T
     * @param {string} key
     * @param {T[]} known
     * @param {T} [whenMissing]
     */
    choice<T extends string>(key: string, known: T[], whenMissing?: T): T;
    #private;
}
import type { Vec3 } from "./format.js";
import type { Space } from "./space.js";
