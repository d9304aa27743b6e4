// Draws what `applyFrame` fades, in Chromium. Six red boxes stand in a row and share one material. The player is green.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openPage } from "./browser.js";
import { near, stagedJson } from "./staging.js";
import { data, dataFolder, root } from "./support.js";

const boxes = ["plain", "plain", "instance", "instance", "packed", "packed"].map((name, index) => ({
    name,
    x: 2 * index - 5,
}));

/** Runs in the page. For each picture, returns how much of each box's middle is red, and how much of it is green. */
async function drawPictures({ engine, json, boxes }) {
    const { build, applyFrame, worldOf } = await import(`/fading/${engine}.js`);
    const shots = new (await import("/runtime/railwright.js")).Export(json);
    const newCanvas = () => Object.assign(globalThis.document.createElement("canvas"), { width: 640, height: 240 });
    const [canvas, copy] = [newCanvas(), newCanvas().getContext("2d", { willReadFrequently: true })];
    const { scene, player, newCamera, draw, hooks } = build(canvas, boxes);
    const [camera, other, third, world] = [newCamera(), newCamera(), newCamera(), worldOf(scene)];
    const pictures = {};

    async function note(name, frame, shownBy = camera, givenWorld = undefined) {
        applyFrame(shownBy, frame, givenWorld);
        await draw(shownBy);
        copy.drawImage(canvas, 0, 0);
        const { x: eye, z } = frame.position;
        const pixelsInMetre = ((engine === "three" ? 120 : -120) / Math.tan(Math.PI / 6)) * (1 / (z - 2.5));
        const shareAt = (x, channel) => {
            const { data } = copy.getImageData(316 + Math.round((x - eye) * pixelsInMetre), 116, 8, 8);
            return data.filter((value, at) => at % 4 === channel && value > 100).length / 64;
        };
        const png = copy.canvas.toDataURL().split(",")[1];
        pictures[name] = { red: boxes.map(({ x }) => shareAt(x, 0)), green: shareAt(eye, 1), png, hooks: hooks() };
    }
    function frameOf(name, x) {
        player.position.x = x;
        return Object.assign(shots.camera(name), { world }).step(player.position, { x: 0, y: 0, z: -1 }, 0);
    }

    await note("before", frameOf("Fading", 0));
    for (const [index, { x }] of boxes.entries()) await note(`box ${index}`, frameOf("Fading", x));
    await note("other camera", frameOf("Plain", 5), other);
    const baked = { ...frameOf("Plain", 1), faded: [{ object: "instance", opacity: 0.5 }] };
    await note("take", baked, third, world);
    await note("take's end", { ...baked, faded: [] }, third);
    await note("subject", frameOf("Close", 20));
    await note("distance", frameOf("Dissolving", -1));
    await note("after", frameOf("Fading", 0));
    return pictures;
}

for (const [engine, space] of [["three", "threejs"], ["babylon", "babylon"]]) {
    test(`${space} fades what a frame says, and nothing else, and then is as it was`, async (t) => {
        const { page, close } = await openPage({ runtime: join(root, "resources/runtimes/javascript") });
        t.after(close);
        const complaints = [];
        page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
        const far = { body: { distance: 14.5 }, collision: { mode: "off" } };
        const cameras = {
            Plain: far,
            Fading: { ...far, fade: { occluders: true } },
            Close: { body: { distance: 0.9 } },
            Dissolving: { ...far, fade: { distance: 18 } },
        };
        const json = { ...stagedJson(cameras), space: data(`export-${space}.json`).space };
        const pictures = await page.evaluate(drawPictures, { engine, json, boxes });
        mkdirSync(join(dataFolder, "web", "fading"), { recursive: true });
        for (const [name, { png }] of Object.entries(pictures))
            writeFileSync(join(dataFolder, "web", "fading", `${engine} ${name}.png`), png, "base64");

        const only = (index, opacity) => boxes.map((_, each) => (each === index ? opacity : 1));
        assert.deepEqual(complaints, []);
        assert.deepEqual(pictures.before.red, only());
        for (const index of boxes.keys()) assert.deepEqual(pictures[`box ${index}`].red, only(index, 0.25));
        assert.equal(pictures["box 0"].green, 0.75);
        assert.deepEqual(pictures["other camera"].red, only());
        assert.deepEqual(pictures.take.red, only(3, 0.5));
        assert.deepEqual(pictures["take's end"].red, only());
        assert.equal(pictures.subject.green, 0.5);
        const dissolved = ({ x }) => (1.5 * Math.hypot(12, x + 1)) / 18 - 0.5;
        boxes.forEach((box, index) => near(pictures.distance.red[index], dissolved(box), 0.02));
        assert.equal(pictures.after.png, pictures.before.png);
        assert.deepEqual(pictures.after.hooks, pictures.before.hooks);
    });
}
