// The judge must find each planted fault, and nothing in its clean twin.

import assert from "node:assert/strict";
import { test } from "node:test";
import { point } from "./geometry.js";
import { describe, Judge } from "./judge.js";
import { loadLevel } from "./level.js";
import { play } from "./play.js";
import { box, floor, room, writeProject } from "./projects.js";

const orbit = (mode) => ({ body: { type: "orbit" }, collision: { mode } });
const fixed = (more) => ({ body: { type: "fixed", position: [0, 12, 5] }, ...more });
const aimedAt = (target) => fixed({ aim: { type: "point", target }, lens: { fov: 100 } });
const fading = (opacity) => fixed({ fade: { occluders: true, opacity } });
const behind = (distance) => ({ body: { type: "follow", distance, height: 1.5 }, collision: { mode: "off" } });
const screened = [...room, box("Screen", [0, 9, 3.5], [3, 0.1, 3])];
const roofed = [...room, box("Roof", [0, 9, 0], [12, 1, 12])];
const wideFloor = [box("Floor", [0, -0.5, 0], [900, 1, 900])];

/** Each has its rule, the project with the fault, and what makes its clean twin. */
const planted = {
    "an orbit with no collision in a room": ["clipping", { camera: orbit("off") }, { camera: orbit("smooth") }],
    "a fixed camera behind a screen": ["subject-hidden", { camera: fixed(), props: screened }, { props: room }],
    "a roof that fades too little": ["subject-hidden", { camera: fading(0.6), props: roofed }, { camera: fading(0.4) }],
    "a camera aimed away": ["subject-offscreen", { camera: aimedAt([0, 20, 0]) }, { camera: aimedAt([0, 0, 0]) }],
    "a far plane that is too near": ["subject-offscreen", { camera: fixed({ lens: { far: 9 } }) }, { camera: fixed() }],
};

for (const [name, [rule, faulty, mended]] of Object.entries(planted)) {
    test(`play finds ${name}, and nothing in its clean twin`, async (t) => {
        const errorsOf = async (project) =>
            (await play(writeProject(t, { props: room, ...project }), "Game", { seconds: 40 })).errors;
        assert.ok((await errorsOf(faulty)).some((error) => error.rule === rule));
        assert.deepEqual((await errorsOf({ ...faulty, ...mended })).map(describe), []);
    });
}

test("play finds a camera in the subject's body, but not one that is meant for its head", async (t) => {
    const rulesOf = async (camera, subject) => {
        const { errors } = await play(writeProject(t, { props: wideFloor, camera, subject }), "Game", { seconds: 5 });
        return [...new Set(errors.map(({ rule }) => rule))];
    };
    assert.deepEqual(await rulesOf(behind(0.4), { height: 3 }), ["too-close"]);
    assert.deepEqual(await rulesOf(behind(2), { height: 3 }), []);
    assert.deepEqual(await rulesOf({ body: { type: "orbit", distance: 0 } }), []);
});

test("a fall that never lands is not judged, and the same seed plays the same game", async (t) => {
    // The slab hides a player who has fallen past its edge.
    const camera = { body: { type: "fixed", position: [0, 6, 0] }, lens: { fov: 120 } };
    const deep = box("Floor", [0, -20, 0], [12, 40, 12]);
    const path = writeProject(t, { props: [deep], camera });
    const game = await play(path, "Game", { seconds: 60 });
    assert.ok(game.deaths > 2);
    assert.deepEqual(game.errors.map(describe), []);
    assert.deepEqual(await play(path, "Game", { seconds: 60 }), game);

    const ledge = box("Ledge", [0, -30, 0], [90, 1, 90]);
    const landed = await play(writeProject(t, { props: [deep, ledge], camera }), "Game", { seconds: 60 });
    assert.ok(landed.errors.some(({ rule }) => rule === "subject-hidden"));
});

/** The rules that a run of frames breaks. Each frame is given by what sets it apart from a clear view from 5 m. */
async function rulesBroken(props, frames) {
    const judge = new Judge(await loadLevel({ props: [floor, ...props] }, "."));
    const figure = { name: "Player", feet: point(0, 0, 0), height: 1.8, aimHeight: 1.5 };
    const lens = { fovHorizontal: 90, fovVertical: 60, near: 0.1, far: 100, faded: [], fadeDistance: 0 };
    const plain = { position: point(0, 1.5, 5), rotation: { x: 0, y: 0, z: 0, w: 1 }, ...lens };
    frames.forEach((own, index) =>
        judge.see({ time: index / 60, seconds: 1 / 60, frame: { ...plain, ...own }, figure, showsPlayer: true }),
    );
    return judge.errors.map(({ rule }) => rule);
}

const times = (count, frame = {}) => Array(count).fill(frame);
const from = (x, y, z, more) => ({ position: point(x, y, z), ...more });

test("an eye may cut or jump past a thin wall, but may not travel through it or be inside it", async () => {
    const wall = [box("Wall", [2, 2, 5], [0.01, 4, 1])];
    assert.deepEqual(await rulesBroken(wall, [{}, from(3, 1.5, 5)]), ["clipping"]);
    assert.deepEqual(await rulesBroken(wall, [{}, from(3, 1.5, 5, { cut: true })]), []);
    assert.deepEqual(await rulesBroken(wall, [{}, from(3, 1.5, 5, { jump: true })]), []);
    assert.deepEqual(await rulesBroken([box("Block", [0, 1.5, 5], [2, 2, 2])], [{}]), ["clipping"]);
});

test("a corner of the near plane clips within 2 mm of where it should", async () => {
    const wall = [box("Wall", [2.5, 2, 5], [1, 4, 1])];
    assert.deepEqual(await rulesBroken(wall, [from(1.902, 1.5, 5)]), ["clipping"]);
    assert.deepEqual(await rulesBroken(wall, [from(1.898, 1.5, 5)]), []);
});

test("a subject may be hidden for the grace, and a glimpse does not start that again", async () => {
    const wall = [box("Wall", [0, 2, 2], [2, 4, 0.1])];
    const glimpse = (count) => times(count, { faded: [{ object: "Wall", opacity: 0.5 }] });
    assert.deepEqual(await rulesBroken(wall, times(30)), []);
    assert.deepEqual(await rulesBroken(wall, times(31)), ["subject-hidden"]);
    assert.deepEqual(await rulesBroken(wall, [...times(20), ...glimpse(5), ...times(20)]), ["subject-hidden"]);
    assert.deepEqual(await rulesBroken(wall, [...times(20), ...glimpse(6), ...times(20)]), []);
    assert.deepEqual(await rulesBroken(wall, times(60, { fadeDistance: 5 })), []);
    assert.deepEqual(await rulesBroken(wall, times(60, { fadeDistance: 4 })), ["subject-hidden"]);
});

test("a subject is hidden by a beam over its head or a wall up to its neck, and not by a low wall", async () => {
    const between = (low, high) => [box("Wall", [0, (low + high) / 2, 0.5], [2, high - low, 0.1])];
    assert.deepEqual(await rulesBroken(between(1.4, 2), times(60)), ["subject-hidden"]);
    assert.deepEqual(await rulesBroken(between(0, 1.45), times(60)), ["subject-hidden"]);
    assert.deepEqual(await rulesBroken(between(0, 1), times(60)), []);
});

test("a camera within 0.3 m of the aim point is too close, unless it has faded the subject", async () => {
    const faded = [{ object: "Player", opacity: 0.5 }];
    assert.deepEqual(await rulesBroken([], [from(0, 1.5, 0.29)]), ["too-close"]);
    assert.deepEqual(await rulesBroken([], [from(0, 1.5, 0.29, { faded })]), []);
    assert.deepEqual(await rulesBroken([], [from(0, 1.5, 0.31)]), []);
});
