// Makes the first release's calls to Export, LiveCamera and Rig, in that release's runtime and in today's, on an export
// that it wrote and on today's older cameras. Fails unless the answers match.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const exports = ["version-1.json", "older.json"].map((name) => JSON.parse(readFileSync(name, "utf8")));

async function answers(folder, json) {
    const modules = await Promise.all(
        ["export", "live", "rail", "rig", "space"].map((name) => import(`./${folder}/javascript/lib/${name}.js`)),
    );
    const { Export, LiveCamera, Rig, Space, trackOf } = Object.assign({}, ...modules);
    const facing = { x: 0.6, y: 0, z: -0.8 };
    return json.cameras.flatMap((camera) => {
        const { type, rail } = camera.body;
        const rides = ["rail", "dolly"].includes(type);
        const track = rides ? trackOf(json.rails.find(({ name }) => name === rail)) : undefined;
        const named = new Export(json).camera(camera.name);
        const constructed = new LiveCamera(camera, track, new Space(json.space), json.aspect);
        const rig = new Rig(camera, track);
        const frames = [0, 0.05, 0.1, 0.02].flatMap((seconds, index) => {
            const subject = { x: index / 4, y: index / 20, z: 0 };
            const frame = rig.step({ seconds, aspect: 1.5, subject, facing, group: [] });
            return [frame, named.step(subject, facing, seconds), constructed.step(subject, facing, seconds)];
        });
        return frames.flatMap(({ position: p, rotation: q, ...f }) => [p.x, p.y, p.z, q.x, q.y, q.z, f.fovVertical]);
    });
}

const allAnswers = async (folder) => (await Promise.all(exports.map((json) => answers(folder, json)))).flat();
const [released, today] = await Promise.all(["resources/runtimes", "today"].map(allAnswers));
const worst = Math.max(...released.map((answer, index) => Math.abs(answer - today[index])));
assert.ok(released.length > 0 && worst < 1e-6, `The answers differ by ${worst}.`);
console.log(`javascript: ${released.length} answers match, the worst by ${worst.toExponential(1)}`);
