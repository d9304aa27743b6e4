import assert from "node:assert/strict";
import { test } from "node:test";
import { Export } from "../../../resources/runtimes/javascript/railwright.js";
import { ballWorld } from "./balls.js";
import { data, degreesApart, Errors, gap, vector } from "./support.js";

const names = (events) => events.map(({ name }) => name);

function make({ call, name, blend, position, radius, value, pitch, offset }, director, forward) {
    const seconds = blend < 0 ? undefined : blend;
    const [first, ...rest] = name.split("/");
    const calls = {
        playAt: () => director.play(name, seconds, { position, forward: offset }),
        stand: () => director.placeSubject(name, position, offset, radius),
        converse: () => director.converse(first, rest, seconds),
        speak: () => director.speak(first || null, rest[0]),
        set: () => director.setState(name),
        clear: () => director.setState(name, false),
        shake: () => director.shake(position, 3, radius, 0.8, value * radius),
        place: () => director.placeSubject(name, position, forward),
        parameter: () => director.setParameter(name, value),
        lock: () => director.lockOn(name || null),
        lockPoint: () => director.lockOnPoint(position),
        aim: () => director.placeAim(name, position),
        view: () => director.setView(value, pitch),
        shift: () => director.shift(offset, value),
        carry: () => director.carry(offset, value),
        skip: () => director.skip(),
        reset: () => director.reset(),
        shakeScale: () => (director.shakeScale = value),
        fovOffset: () => (director.fovOffset = value),
    };
    const result = call in calls ? calls[call]() : director[call](name, seconds);
    assert.notEqual(result, false, `${call} was refused`);
}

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

    const comparePlayersAnswers = (errors, director, frame, step, where) => {
        const { position, hit } = director.crosshair(step.crosshair.distance);
        errors.add("mm", millimetres(position, step.crosshair.position), `the crosshair of ${where}`);
        assert.equal(hit, step.crosshair.hit);
        const { yaw, pitch } = director.view;
        errors.add("degrees", Math.abs(((yaw - step.view.yaw + 540) % 360) - 180), `the view of ${where}`);
        errors.add("degrees", Math.abs(pitch - step.view.pitch), `the view of ${where}`);
        assert.ok(Math.abs(frame.fadeDistance - step.fadeDistance) < 1e-6, `the fade distance of ${where}`);
        const objectsOf = ({ faded }) => faded.map(({ object }) => object);
        assert.deepEqual(objectsOf(frame), objectsOf(step), `what is faded in ${where}`);
        step.faded.forEach(({ opacity }, index) => assert.ok(Math.abs(frame.faded[index].opacity - opacity) < 1e-4));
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
        for (const { take, from, to, events } of expected.eventSamples)
            assert.deepEqual(names(shots.take(take).eventsBetween(from, to)), names(events));
    });

    conforms("live cameras step as the editor's do, and again after a reset", (errors) => {
        for (const run of expected.runs) {
            const camera = shots.camera(run.camera);
            if (run.balls.length > 0) camera.world = ballWorld(run.balls);
            for (const steps of [run.steps, run.steps.slice(0, 30)]) {
                for (const [index, step] of steps.entries()) {
                    if (step.look) camera.look(step.look.yaw, step.look.pitch);
                    const frame = camera.step(step.subjectPosition, step.subjectForward, step.seconds, step.group);
                    compareFrame(errors, frame, step, `${run.camera} at step ${index}`);
                }
                camera.reset();
            }
        }
    });

    conforms("directors choose and blend as the editor's do, undisturbed by updates", (errors) => {
        for (const run of expected.directorRuns) {
            const director = shots.director(run.director);
            director.world = ballWorld(run.balls);
            for (const [index, step] of run.steps.entries()) {
                if (index % 150 === 75) shots.update(structuredClone({ ...json, takes: [] }));
                for (const call of step.calls) make(call, director, step.subjectForward);
                director.look(step.look.yaw, step.look.pitch);
                const direction = director.moveDirection(step.stick.right, step.stick.forward);
                director.up = step.up;
                const frame = director.step(step.subjectPosition, step.subjectForward, step.seconds);
                const where = `${step.live} at step ${index}`;
                compareFrame(errors, frame, step, where);
                comparePlayersAnswers(errors, director, frame, step, where);
                errors.add("degrees", (gap(direction, step.direction) * 180) / Math.PI, `the stick of ${where}`);
                errors.add("mm", (Math.abs(frame.focusDistance - step.focusDistance) / json.space.unit) * 1000, where);
                assert.ok(Math.abs(1 / (frame.fStop + 1) - 1 / (step.fStop + 1)) < 1e-4, `the f-stop of ${where}`);
                assert.deepEqual([director.live, director.zone, frame.cut], [step.live, step.zone, step.cut]);
                assert.deepEqual(names(director.events), names(step.events));
            }
        }
    });

    conforms("the cast stands where the editor has it", (errors) => {
        for (const { subject, time, position, direction } of expected.subjectSamples) {
            const place = shots.subject(subject).placeAt(time);
            errors.add("mm", millimetres(place.position, position), `${subject} at ${time} s`);
            errors.add("degrees", (gap(place.forward, direction) * 180) / Math.PI, `${subject} at ${time} s`);
        }
    });

    test(`${engine}: verify finds nothing`, () => assert.deepEqual(shots.verify(engine), []));
}
