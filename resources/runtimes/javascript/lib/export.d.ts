/** @param {string} text An export's JSON. */
export function parse(text: string): Export;
/** Fetches an export. @param {string | URL} url */
export function load(url: string | URL): Promise<Export>;
/** An exported project. Asking it for a name that it does not have throws an Error that lists those that it has. */
export class Export {
    /** @param {unknown} json An export's parsed JSON, such as a bundler gives. It is kept, and never changed. */
    constructor(json: unknown);
    /** @readonly */
    readonly engine: Engine;
    /** @readonly */
    readonly fps: number;
    /** @readonly */
    readonly aspect: number;
    /** @param {string} name */
    take(name: string): Take;
    /** @param {string} name */
    rail(name: string): Rail;
    /** A new live rig each time. @param {string} name */
    camera(name: string): LiveCamera;
    /**
     * Checks that the export is for this engine, and that this runtime plays it as the editor did.
     * @param {Engine} engine
     * @returns {string[]} The problems, in words.
     */
    verify(engine: Engine): string[];
    #private;
}
import type { Engine } from "./format.js";
import { Take } from "./take.js";
import { Rail } from "./rail.js";
import { LiveCamera } from "./live.js";
