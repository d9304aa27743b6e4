// The package's example game, given an export and a level in its address.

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
