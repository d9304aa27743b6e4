import assert from "node:assert/strict";
import { test } from "node:test";
import { Export } from "../../../resources/runtimes/javascript/railwright.js";
import { ballWorld } from "./balls.js";
import { data, degreesApart, Errors, gap, vector } from "./support.js";

for (const engine of ["gltf", "godot", "threejs", "unity", "babylon", "unreal", "blender"]) {
    const json = data(`export-${engine}.json`);
    const expected = data(`conformance-${engine}.json`);
    const shots = new Export(json);
    const millimetres = (a, b) => (gap(a, b) / json.space.unit) * 1000;

    const conforms = (promise, compare) =>
        test(`${engine}: ${promise}`, (t) => {
            const errors = new Errors({ mm: 0.1, degrees: 0.01 });
            compare(errors);
            errors.report(t);
        });

    const compareFrame = (errors, frame, sample, where) => {
        errors.add("mm", millimetres(frame.position, sample.position), where);
        errors.add("degrees", degreesApart(frame.rotation, sample.rotation), where);
        errors.add("degrees", Math.abs(frame.fovVertical - sample.fovVertical), `the FOV of ${where}`);
    };

    conforms("rails are sampled as the editor samples them", (errors) => {
        for (const sample of expected.railSamples) {
            const rail = shots.rail(sample.rail);
            const where = `${sample.rail} at ${sample.time} s`;
            const nearest = rail.positionAtDistance(rail.nearestDistance(sample.query));
            const direction = vector(rail.directionAtDistance(sample.distance));
            errors.add("mm", millimetres(rail.positionAtTime(sample.time), sample.atTime), where);
            errors.add("mm", millimetres(rail.positionAtDistance(sample.distance), sample.atDistance), where);
            errors.add("mm", millimetres(nearest, sample.nearest), `the nearest place on ${where}`);
            errors.add("degrees", (gap(direction, sample.direction) * 180) / Math.PI, where);
        }
    });

    conforms("takes give the editor's frames and events", (errors) => {
        for (const sample of expected.takeSamples) {
            const frame = shots.take(sample.take).frameAt(sample.time);
            compareFrame(errors, frame, sample, `${sample.take} at ${sample.time} s`);
            assert.equal(frame.cut, sample.cut);
        }
        const names = (events) => events.map(({ name }) => name);
        for (const { take, from, to, events } of expected.eventSamples)
            assert.deepEqual(names(shots.take(take).eventsBetween(from, to)), names(events));
    });

    conforms("live cameras step as the editor's do, and again after a reset", (errors) => {
        for (const run of expected.runs) {
            const camera = shots.camera(run.camera);
            if (run.balls.length > 0) camera.world = ballWorld(run.balls);
            for (const steps of [run.steps, run.steps.slice(0, 30)]) {
                for (const [index, step] of steps.entries()) {
                    const frame = camera.step(step.subjectPosition, step.subjectForward, step.seconds, step.group);
                    compareFrame(errors, frame, step, `${run.camera} at step ${index}`);
                }
                camera.reset();
            }
        }
    });

    test(`${engine}: verify finds nothing`, () => assert.deepEqual(shots.verify(engine), []));
}
