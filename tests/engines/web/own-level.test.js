// The package's example game, given an export and a level in its address, and then with its own scenes.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { openPage } from "./browser.js";
import { root } from "./support.js";

const walkingHint = "Walk with W A S D, and drag to turn an orbit camera.";

const { page, close } = await openPage({
    railwright: join(root, "resources/runtimes/javascript"),
    levels: join(root, "resources/levels"),
    fixtures: join(root, "tests/fixtures"),
});
after(close);
await page.setViewportSize({ width: 160, height: 90 });

/** Opens the example on a level, and returns what it says once it has loaded. */
async function open(level) {
    await page.goto(`http://localhost/railwright/example/index.html?export=keep.json&level=${level}`);
    return page.locator("#hint", { hasNotText: "Loading" }).textContent();
}

/** Runs in the page. */
async function walkNorth() {
    const { step, director, player } = await import("/railwright/example/game.js");
    player.position.set(0, 0, 9);
    director.moveDirection = () => ({ x: 0, y: 0, z: -1 });
    for (let frame = 0; frame < 300; ++frame) step(1 / 30);
    return { live: director.live, z: player.position.z };
}

test("the player walks through an OBJ level's gate into a zone, and stops at the far wall", async () => {
    assert.equal(await open("/levels/keep.obj"), walkingHint);
    const { live, z } = await page.evaluate(walkNorth);
    assert.equal(live, "Hall camera");
    assert.ok(z > -14 && z < -11, `the player stopped at z = ${z}`);
});

test("a GLB level loads", async () => assert.equal(await open("/fixtures/tower.glb"), walkingHint));

test("the page names a level that it cannot load", async () => {
    assert.match(await open("/levels/missing.obj"), /missing\.obj/);
    assert.match(await open("/levels/keep.fbx"), /cannot read \/levels\/keep\.fbx/);
});

test("a subtitle stays in front of a picture that is fading", async () => {
    await open("/levels/keep.obj");
    const inFront = await page.evaluate(async () => {
        const { step, director } = await import("/railwright/example/game.js");
        const stepInFull = director.step.bind(director);
        director.step = (...given) => ({ ...stepInFull(...given), black: 0.5 });
        step(0);
        const line = globalThis.document.getElementById("line");
        line.textContent = "Hello.";
        const { x, y, width, height } = line.getBoundingClientRect();
        return globalThis.document.elementFromPoint(x + width / 2, y + height / 2).id;
    });
    assert.equal(inFront, "line");
});

/** Runs in the page. Notes the camera and the prompt after each press of a key. */
async function useThings() {
    const { step, director, player } = await import("/railwright/example/game.js");
    const seen = [];
    const press = (code) => {
        for (const type of ["keydown", "keyup"]) {
            globalThis.dispatchEvent(new globalThis.KeyboardEvent(type, { code }));
            for (let frame = 0; frame < 3; ++frame) step(1 / 30);
        }
        const { x, z } = player.position;
        const prompt = globalThis.document.getElementById("prompt").textContent;
        seen.push(`${director.live} at ${x.toFixed(1)}, ${z.toFixed(1)}. ${prompt}`);
    };
    player.position.set(23, 0, -12);
    for (const code of ["KeyE", "KeyW", "KeyE"]) press(code);
    seen.push(`Open lids: ${player.parent.children[0].children.filter(({ rotation }) => rotation.x < -0.1).length}`);
    player.position.set(16, 0, -12);
    for (const code of ["KeyE", "KeyW", ...Array(5).fill("KeyE")]) press(code);
    return seen;
}

test("in the Keep, E opens a chest and skips, or talks to the end, and the player cannot walk meanwhile", async () => {
    await page.goto("http://localhost/railwright/example/index.html");
    assert.deepEqual(await page.evaluate(useThings), [
        ...Array(2).fill("Open chest at 23.7, -12.5. E: skip"),
        "Gallery camera at 23.7, -12.5. E: open the chest",
        "Open lids: 1",
        ...Array(6).fill("Talk at 16.0, -12.0. E: go on"),
        "Gallery camera at 16.0, -12.0. E: talk to Guard",
    ]);
});
