// The npm package as a game gets it: packed, and installed in an empty project.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openPage } from "./browser.js";
import { stagedJson } from "./staging.js";
import { dataFolder, root } from "./support.js";

const project = join(dataFolder, "web", "empty-project");
const ours = join(root, "tests/engines/web/node_modules");
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8" }).trim();

rmSync(project, { recursive: true, force: true });
mkdirSync(project, { recursive: true });
writeFileSync(join(project, "package.json"), '{"type": "module"}');
const archive = run("npm", "pack", "--silent", join(root, "resources/runtimes/javascript"));
run("npm", "install", "--offline", "--no-audit", "--no-fund", archive);
for (const name of ["three", "@babylonjs"]) symlinkSync(join(ours, name), join(project, "node_modules", name));

test("every entry point loads, by name and by path", () => {
    copyFileSync(join(dataFolder, "export-threejs.json"), join(project, "export.json"));
    const entries = ["three", "babylon", "three-send", "babylon-send", "link", "railwright.js", "railwright-three.js"];
    const code = `${entries.map((entry) => `import "railwright/${entry}";`).join("")}
        import { readFileSync } from "node:fs";
        import { parse } from "railwright";
        console.log(parse(readFileSync("export.json", "utf8")).verify("threejs"));`;
    assert.equal(run("node", "--input-type=module", "--eval", code), "[]");
});

test("TypeScript finds the types, and they fit Babylon.js's own", () => {
    const code = `import type { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
        import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
        import { type Frame, load } from "railwright";
        import { applyFrame, worldOf } from "railwright/babylon";
        import { sendLevel } from "railwright/babylon-send";
        import { LiveLink } from "railwright/link";
        declare const camera: FreeCamera, player: AbstractMesh;
        const shots = await load("export.json");
        const director = shots.director("Keep");
        director.world = worldOf([player]);
        director.world = worldOf(camera.getScene(), { leaveOut: [player] });
        const file: string = await sendLevel(camera.getScene(), "", { leaveOut: [player] });
        const frame = director.step(player.position, player.forward, 0);
        applyFrame(camera, new LiveLink(shots, "").step(frame, player, 0));
        const replayed: string | undefined = new LiveLink(shots, "").shown?.player?.subject;
        const focus: number = frame.focusDistance;
        const withoutFocus: Frame = { time: 0, position: frame.position, rotation: frame.rotation,
            fovVertical: 60, fovHorizontal: 90, near: 0.1, far: focus, cut: false, jump: false };
        applyFrame(camera, withoutFocus);
        // @ts-expect-error A step needs its seconds.
        director.step(player.position, player.forward);`;
    writeFileSync(join(project, "game.ts"), code);
    const flags = ["--strict", "--noEmit", "--skipLibCheck", "--target", "es2022", "--module", "nodenext"];
    assert.equal(run(join(ours, ".bin/tsc"), ...flags, "game.ts"), "");
});

/** Runs in the page. Walks the tour with the keys, as a player would, and notes what the cameras do. */
async function playExample() {
    const { step, director, player, camera } = await import("/node_modules/railwright/example/game.js");
    const press = (code, down) =>
        globalThis.dispatchEvent(new globalThis.KeyboardEvent(down ? "keydown" : "keyup", { code }));
    const [seen, tour] = [
        [],
        [
            [0, -7],
            [5, -11.5],
            [33, -11.5],
            [37.5, -15.5],
        ],
    ];
    let room = Infinity;
    for (let frame = 0; frame < 2400 && seen.length < 6; ++frame) {
        const [x, z] = [tour[0][0] - player.position.x, tour[0][1] - player.position.z];
        if (Math.hypot(x, z) < 0.5 && tour.length > 1) tour.shift();
        const ahead = camera
            .getWorldDirection(player.position.clone())
            .setY(0)
            .setLength(1 / Math.hypot(x, z));
        const [up, right] = [ahead.x * x + ahead.z * z, ahead.x * z - ahead.z * x];
        for (const [code, push] of Object.entries({ KeyW: up, KeyS: -up, KeyD: right, KeyA: -right }))
            press(code, push > 0.38);
        step(1 / 60);
        if (seen.at(-1) !== director.live) seen.push(director.live);
        room = Math.min(room, director.world.nearest(camera.position, 5)?.distance ?? 5);
    }
    return { seen, room };
}

test("in Chromium, the example walks through each zone, into the cutscene and out", async (t) => {
    const { page, close } = await openPage({ node_modules: join(project, "node_modules") });
    t.after(close);
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    await page.setViewportSize({ width: 640, height: 360 });
    await page.goto("http://localhost/node_modules/railwright/example/index.html");
    const { seen, room } = await page.evaluate(playExample);
    assert.deepEqual(seen, ["Chase", "Hall camera", "Gallery camera", "Shrine camera", "Offering", "Shrine camera"]);
    assert.ok(room > 0.1, `the camera came within ${room} m of the level`);
    const picture = await page.screenshot({ path: join(dataFolder, "web", "example.png") });
    assert.ok(picture.length > 15000, "the page shows more than a flat colour");
    assert.deepEqual(complaints, []);
});

test("in Chromium, a drag turns the example's orbit, and the player fades when it is near", async (t) => {
    writeFileSync(join(project, "orbit.json"), JSON.stringify(stagedJson({ Orbit: { body: { distance: 0.5 } } })));
    writeFileSync(join(project, "floor.obj"), "v -9 0 9\nv 9 0 9\nv 0 0 -9\nf 1 2 3\n");
    const { page, close } = await openPage({ node_modules: join(project, "node_modules"), own: project });
    t.after(close);
    await page.setViewportSize({ width: 320, height: 360 });
    const example = "http://localhost/node_modules/railwright/example";
    await page.goto(`${example}/index.html?export=/own/orbit.json&level=/own/floor.obj`);
    const game = await page.evaluateHandle((url) => import(url), `${example}/game.js`);
    await page.mouse.move(200, 300);
    await page.mouse.down();
    await page.mouse.move(100, 300);
    const [yaw, isFading] = await game.evaluate(({ step, director, player }) => {
        step(0);
        return [director.view.yaw, Object.hasOwn(player.material, "onBeforeCompile")];
    });
    assert.deepEqual([Math.round(yaw), isFading], [20, true]);
});

/** Runs in the page. Replays a finding while W is held, and notes where the player and the camera are. */
async function replayInExample() {
    const { step, director, player, camera, link } = await import("/node_modules/railwright/example/game.js");
    const places = () => ({ player: player.position.toArray(), camera: camera.position.toArray() });
    const key = (type) => globalThis.dispatchEvent(new globalThis.KeyboardEvent(type, { code: "KeyW" }));
    const frame = { ...director.step(player.position, { x: 0, y: 0, z: -1 }, 0), position: { x: 7, y: 8, z: 9 } };
    director.reset();
    step(0);
    const before = places();
    const position = player.position.clone().add({ x: 1, y: 0.5, z: 0 });
    const replayed = { subject: director.subject, position, forward: { x: 1, y: 0, z: 0 } };
    globalThis.editor.onmessage({ data: JSON.stringify({ type: "show", name: "Finding", frame, player: replayed }) });
    key("keydown");
    for (let count = 0; count < 30; ++count) step(1 / 60);
    key("keyup");
    const during = { ...places(), facing: link.shown.player.forward.x };
    globalThis.editor.onclose({});
    step(0);
    return { before, during, after: places(), wanted: position.toArray() };
}

test("in Chromium, the example's player follows a replay over the live link, and then goes back", async (t) => {
    const { page, close } = await openPage({ node_modules: join(project, "node_modules") });
    t.after(close);
    await page.setViewportSize({ width: 160, height: 90 });
    await page.addInitScript(() => {
        globalThis.WebSocket = class {
            static OPEN = 1;
            constructor() {
                globalThis.editor = this;
            }
        };
    });
    await page.goto("http://localhost/node_modules/railwright/example/index.html#stand-in");
    const { before, during, after, wanted } = await page.evaluate(replayInExample);
    assert.deepEqual(during, { player: wanted, camera: [7, 8, 9], facing: 1 });
    assert.deepEqual(after, before);
});
