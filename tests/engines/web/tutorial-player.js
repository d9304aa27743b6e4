// Plays the end of docs/tutorials/level-cameras.md for scripts/screenshots. It walks to the shrine in the exported
// example, saves a picture, and then waits for the editor to change the live camera's field of view.
// Usage: node tutorial-player.js GAME_URL PICTURE NEW_FOV

import assert from "node:assert/strict";
import { openPage } from "./browser.js";

const [url, picture, newFov] = process.argv.slice(2);

/** Runs in the page. Steers with the keys, and returns the cameras that were live on the way. */
async function walkToShrine() {
    const { step, director, player, camera } = (globalThis.game = await import("/railwright/example/game.js"));
    const press = (code, down) =>
        globalThis.dispatchEvent(new globalThis.KeyboardEvent(down ? "keydown" : "keyup", { code }));
    const seen = new Set();
    for (const [x, z] of [[0, -7], [5, -11.5], [33, -11.5], [36, -14]]) {
        const rest = () => player.position.clone().set(x - player.position.x, 0, z - player.position.z);
        for (let frame = 0; frame < 1200 && rest().length() > 0.5; ++frame) {
            const [way, ahead] = [rest().normalize(), camera.getWorldDirection(rest()).setY(0).normalize()];
            const [up, right] = [ahead.dot(way), ahead.x * way.z - ahead.z * way.x];
            const pushes = Object.entries({ KeyW: up, KeyS: -up, KeyD: right, KeyA: -right });
            // Letting go now and then makes the keys follow the camera that is live.
            for (const [code, push] of pushes) press(code, push > 0.38 && frame % 20 > 0);
            step(1 / 60);
            seen.add(director.live);
        }
    }
    globalThis.dispatchEvent(new globalThis.Event("blur"));
    for (let frame = 0; frame < 180; ++frame) step(1 / 60);
    return { seen: [...seen].sort(), live: director.live };
}

const { page, close } = await openPage({});
try {
    // The game comes from a real server on this computer, as in the tutorial.
    await page.route(`${new URL(url).origin}/**`, (route) => route.continue());
    page.on("console", (message) => message.type() === "error" && console.error(message.text()));
    page.setDefaultTimeout(120_000);
    await page.setViewportSize({ width: 960, height: 540 });
    await page.goto(url);
    await page.getByText("(linked)").waitFor();
    const seen = ["Room camera", "Spring camera"];
    assert.deepEqual(await page.evaluate(walkToShrine), { seen, live: "Room camera" });
    assert.notEqual(await page.evaluate(() => Math.round(globalThis.game.camera.fov)), Number(newFov));
    await page.screenshot({ path: picture });
    await page.waitForFunction((fov) => Math.abs(globalThis.game.camera.fov - fov) < 0.01, Number(newFov));
} finally {
    await close();
}
