// Gives the runtime the inputs that the editor baked from, and expects the editor's frames.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Export } from "../../../resources/runtimes/javascript/railwright.js";
import { data, dataFolder, degreesApart, Errors, gap } from "./support.js";

/** Answers a query with the editor's contact for the same query, if it had one within 1 mm. */
function recordedWorld(contacts, unit) {
    const answer = (query, from, to, radius) => {
        let [nearest, least] = [null, 0.001 * unit];
        for (const each of contacts.filter((contact) => contact.query === query)) {
            const apart = Math.max(gap(each.from, from), gap(each.to, to), Math.abs(each.radius - radius));
            if (apart <= least) [nearest, least] = [each, apart];
        }
        return nearest;
    };
    return {
        sweep: (from, to, radius) => answer("sweep", from, to, radius),
        nearest: (point, reach) => answer("nearest", point, point, reach),
        encloses: (point, reach) => answer("encloses", point, point, reach) !== null,
    };
}

function replay(shots, run, errors) {
    const { unit } = shots.data.space;
    const director = shots.director(run.director);
    for (const { name } of run.states) director.setState(name);
    for (const [index, step] of run.steps.entries()) {
        director.world = recordedWorld(step.contacts, unit);
        for (const { name, position, forward, height, teleported, aimsAtBone, aim } of step.cast) {
            director.placeSubject(name, position, forward, height);
            if (aimsAtBone) director.placeAim(name, aim);
            if (teleported) director.teleportSubject(name);
        }
        director.up = step.cast[0].up;
        director.look(step.look.yaw, step.look.pitch);
        const frame = director.step(step.cast[0].position, step.cast[0].forward, step.seconds);
        const where = `${run.director} at step ${index}`;
        errors.add("mm", (gap(frame.position, step.position) / unit) * 1000, where);
        errors.add("degrees", degreesApart(frame.rotation, step.rotation), where);
        errors.add("degrees", Math.abs(frame.fovVertical - step.fovVertical), `the FOV of ${where}`);
        errors.add("mm", (Math.abs(frame.focusDistance - step.focusDistance) / unit) * 1000, `the focus of ${where}`);
        assert.ok(Math.abs(1 / (frame.fStop + 1) - 1 / (step.fStop + 1)) < 1e-4, `the f-stop of ${where}`);
        assert.deepEqual([frame.cut, frame.jump], [step.cut, step.jump], `the cut and jump of ${where}`);
    }
}

const replays = readdirSync(join(dataFolder, "replays")).filter((file) => file.endsWith(".replay.json"));
assert.ok(replays.length > 0);
for (const file of replays) {
    test(`${file} gives the baked frames`, (t) => {
        const shots = new Export(data(`replays/${file.replace(".replay.", ".export.")}`));
        const errors = new Errors({ mm: 0.1, degrees: 0.01 });
        for (const run of data(`replays/${file}`).runs) replay(shots, run, errors);
        errors.report(t);
    });
}
