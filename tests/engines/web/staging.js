// Small exports for three.js, whose cameras have plain numbers, so that tests can work out what to expect.

import assert from "node:assert/strict";
import { Export } from "../../../resources/runtimes/javascript/railwright.js";
import { data } from "./support.js";

const json = data("export-threejs.json");
const template = json.cameras.find(({ name }) => name === "Follow");

export const at = (x, y = 0, z = 0) => ({ x, y, z });
export const [origin, north] = [at(0), at(0, 0, -1)];

export const near = (actual, expected, within = 1e-6) =>
    assert.ok(Math.abs(actual - expected) < within, `${actual} is not ${expected}`);

const plain = {
    body: { type: "orbit", distance: 4, height: 1.5, pitch: 0, stiffness: 16, integrator: "exact", safeArea: 0.8 },
    aim: { type: "subject", screenX: 0.5, screenY: 0.5, deadWidth: 0, deadHeight: 0, damping: 0, lookAhead: 0 },
    lens: { fov: 60, fovAxis: "vertical", sizeDistance: 0, focus: 0, roll: 0, near: 0.1 },
    collision: { mode: "smooth", radius: 0.2, grace: 0, minDistance: 0 },
    fade: { distance: 0, subject: 0.5, occluders: false, opacity: 0.25, seconds: 0.25 },
    shake: { preset: "none" },
    bounds: { size: origin },
};

/**
 * The JSON of an export whose director, "Level", starts on the first of some cameras. Each is given by its name and
 * what sets it apart from an orbit 4 m behind the Hero, who is 1.8 m tall and is looked at 1.5 m up.
 */
export function stagedJson(cameras, edit = () => {}) {
    const made = Object.entries(cameras).map(([name, own]) => {
        const groups = Object.keys(plain).map((key) => [key, { ...template[key], ...plain[key], ...own[key] }]);
        return { ...template, ...own, ...Object.fromEntries(groups), name, remembers: true, probes: [] };
    });
    const director = { ...json.directors[0], camera: made[0].name, zones: [], transitions: [], blend: 0.5 };
    const takes = json.takes.filter(({ name }) => name === "Scene");
    const copy = structuredClone({ ...json, cameras: made, directors: [director], takes });
    Object.assign(copy.subjects.find(({ name }) => name === "Hero"), { rail: "", position: origin, forward: north });
    edit(copy);
    return copy;
}

export const staged = (cameras, edit) => new Export(stagedJson(cameras, edit));

/** A live camera and a director that both show one camera. */
export function bothKinds(camera) {
    const shots = staged({ Only: camera });
    return [shots.camera("Only"), shots.director("Level")];
}

/** Steps for so many frames, and returns each. `feetAt` gives the player's feet at a time. */
export const run = (live, frames, feetAt = () => origin, seconds = 1 / 60) =>
    Array.from({ length: frames }, (_, index) => live.step(feetAt((index + 1) * seconds), north, seconds));
