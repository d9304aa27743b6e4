import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Quaternion, Vector3 } from "three";

export const root = fileURLToPath(new URL("../../../", import.meta.url));
export const dataFolder = process.env.RAILWRIGHT_TEST_DATA;
export const tower = join(root, "tests/fixtures/tower.glb");

export const readBytes = (path) => new Uint8Array(readFileSync(path));
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
export const data = (name) => readJson(join(dataFolder, name));

export const vector = (v) => new Vector3().copy(v);
export const gap = (a, b) => vector(a).distanceTo(b);

export function degreesApart(a, b) {
    const [p, q] = [a, b].map(({ x, y, z, w }) => new Quaternion(x, y, z, w).normalize());
    return (p.angleTo(q) * 180) / Math.PI;
}

/** Holds errors to their limits, and prints the worst of each kind. */
export class Errors {
    #limits;
    #worst = new Map();

    constructor(limits) {
        this.#limits = limits;
    }

    add(kind, error, where) {
        assert.ok(error <= this.#limits[kind], `${where} is out by ${error} ${kind}`);
        this.#worst.set(kind, Math.max(error, this.#worst.get(kind) ?? 0));
    }

    report(t) {
        assert.ok(this.#worst.size > 0, "nothing was compared");
        t.diagnostic(`worst: ${[...this.#worst].map(([kind, e]) => `${e.toExponential(1)} ${kind}`).join(", ")}`);
    }
}
