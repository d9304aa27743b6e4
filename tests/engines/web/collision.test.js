import assert from "node:assert/strict";
import { test } from "node:test";
import { Export } from "../../../resources/runtimes/javascript/railwright.js";
import { ballWorld } from "./balls.js";
import { data, gap } from "./support.js";

const json = data("export-gltf.json");
const north = { x: 0, y: 0, z: -1 };
const ball = (x, z, radius) => ({ centre: { x, y: 1.5, z }, radius });

const scenes = {
    "starts inside a ball": [ball(0.2, 0, 1.5)],
    "starts against a ball": [ball(1.05, 0, 1)],
    "backs into the crease between two balls": [ball(-2.5, 6, 3), ball(2.6, 6, 3)],
};

for (const [scene, balls] of Object.entries(scenes)) {
    test(`the probe stays outside when the subject ${scene}`, () => {
        for (const { name, collision } of json.cameras.filter((camera) => camera.collision.mode !== "off")) {
            const camera = new Export(json).camera(name);
            camera.world = ballWorld(balls);
            for (let step = 0; step < 300; ++step) {
                const { position } = camera.step({ x: 0, y: 0, z: step / 50 }, north, step > 0 ? 1 / 60 : 0);
                const room = Math.min(...balls.map(({ centre, radius }) => gap(position, centre) - radius));
                assert.ok(room >= collision.radius, `${name} has ${room} m of room at step ${step}`);
            }
        }
    });
}
