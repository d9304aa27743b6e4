/** @import { Engine, ExportData } from "./format.js" */
import { LiveCamera } from "./live.js";
import { Rail, trackOf } from "./rail.js";
import { Space } from "./space.js";
import { Take } from "./take.js";
import { engineProblems, probeProblems } from "./verify.js";

const exportVersion = 1;
const tablesVersion = 1;

/** @type {(what: string, version: number, newest: number) => void} */
function requireVersion(what, version, newest) {
    if (version <= newest) return;
    throw new Error(
        `${what} version ${version}, and this runtime reads up to version ${newest}. ` +
            "Use the runtime that came with the editor that exported it.",
    );
}

/** @type {<T extends {name: string}>(things: T[], kind: string, name: string) => T} */
function named(things, kind, name) {
    const thing = things.find((each) => each.name === name);
    if (thing) return thing;
    const names = things.map((each) => `"${each.name}"`).join(", ");
    throw new Error(`The export has no ${kind} called "${name}". It has ${names || "none"}.`);
}

/** An exported project. Asking it for a name that it does not have throws an Error that lists those that it has. */
export class Export {
    #data;
    #space;

    /** @param {unknown} json An export's parsed JSON, such as a bundler gives. It is kept, and never changed. */
    constructor(json) {
        const data = /** @type {ExportData | null | undefined} */ (json);
        if (data?.format !== "railwright-export")
            throw new Error(`This is not a Railwright export: its format is ${JSON.stringify(data?.format)}.`);
        requireVersion("The export is", data.version, exportVersion);
        for (const rail of data.rails)
            requireVersion(`The tables of rail "${rail.name}" are`, rail.tables.version, tablesVersion);
        this.#data = data;
        this.#space = new Space(data.space);
        /** @readonly */
        this.engine = data.engine;
        /** @readonly */
        this.fps = data.fps;
        /** @readonly */
        this.aspect = data.aspect;
    }

    /** @param {string} name */
    take(name) {
        return new Take(named(this.#data.takes, "take", name), this.fps);
    }

    /** @param {string} name */
    rail(name) {
        return new Rail(named(this.#data.rails, "rail", name), this.#space);
    }

    /** A new live rig each time. @param {string} name */
    camera(name) {
        const camera = named(this.#data.cameras, "camera", name);
        const { type, rail } = camera.body;
        const track = type === "rail" || type === "dolly" ? trackOf(named(this.#data.rails, "rail", rail)) : undefined;
        return new LiveCamera(camera, track, this.#space, this.aspect);
    }

    /**
     * Checks that the export is for this engine, and that this runtime plays it as the editor did.
     * @param {Engine} engine
     * @returns {string[]} The problems, in words.
     */
    verify(engine) {
        const { rails, takes, cameras } = this.#data;
        const { unit } = this.#space;
        return [
            ...engineProblems(this.engine, engine),
            ...rails.flatMap(({ name, probes }) => {
                const rail = this.rail(name);
                return probeProblems(`Rail "${name}"`, probes, unit, (p) => ({
                    position: rail.positionAtTime(p.time),
                }));
            }),
            ...takes.flatMap(({ name, probes }) => {
                const take = this.take(name);
                return probeProblems(`Take "${name}"`, probes, unit, (p) => take.frameAt(p.time));
            }),
            ...cameras.flatMap(({ name, probes }) => {
                const camera = this.camera(name);
                return probeProblems(`Camera "${name}"`, probes, unit, (p) =>
                    camera.step(p.subjectPosition, p.subjectForward, p.seconds),
                );
            }),
        ];
    }
}

/** @param {string} text An export's JSON. */
export function parse(text) {
    return new Export(JSON.parse(text.trim()));
}

/** Fetches an export. @param {string | URL} url */
export async function load(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`Could not load ${url}: the server answered ${response.status}.`);
    return parse(await response.text());
}
