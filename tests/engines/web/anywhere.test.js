// Takes that are played at a place, and conversations.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { Scene } from "@babylonjs/core/scene.js";
import { BoxGeometry, Group, Mesh, PerspectiveCamera, Quaternion, Vector3 } from "three";
import { Export } from "../../../resources/runtimes/javascript/railwright.js";
import * as babylon from "../../../resources/runtimes/javascript/railwright-babylon.js";
import { applyFrame, worldOf } from "../../../resources/runtimes/javascript/railwright-three.js";
import { ballWorld } from "./balls.js";
import { at, near, north, origin, run } from "./staging.js";
import { data, degreesApart, gap, vector } from "./support.js";

const named = (things, name) => things.find((each) => each.name === name);
const [south, smithsFeet] = [at(0, 0, 1), at(0, 0, -1.5)];

/** Returns a function that gives a copy of an engine's export, with only what these tests play. */
function exportFor(engine) {
    const json = data(`export-${engine}.json`);
    const takes = [named(json.takes, "Greeting")];
    const cameras = ["Follow", "Talk"].map((name) => named(json.cameras, name));
    return (edit = () => {}) => {
        const copy = structuredClone({ ...json, takes, cameras });
        edit(copy.takes[0], copy.cameras[1]);
        return copy;
    };
}

const edited = exportFor("threejs");

function begin(json = edited()) {
    const shots = new Export(json);
    const director = shots.director("Anywhere");
    director.placeSubject("Smith", smithsFeet, south, 2.2);
    run(director, 1);
    return { shots, director };
}

// The anchor of "Greeting" is at (-4, 0, -4), and faces 20 degrees to the left of north.
const up = new Vector3(0, 1, 0);
const place = { position: at(20, 1, 5), forward: vector(north).applyAxisAngle(up, (110 * Math.PI) / 180) };
const quarterTurn = new Quaternion().setFromAxisAngle(up, Math.PI / 2);
const carried = (point) => vector(point).sub(at(-4, 0, -4)).applyQuaternion(quarterTurn).add(place.position);

function assertMovedRigidly(shots, frames, start = 0) {
    for (const [index, frame] of frames.entries()) {
        const baked = shots.take("Greeting").frameAt(start + (index + 1) / 60);
        near(gap(frame.position, carried(baked.position)), 0);
        const { x, y, z, w } = baked.rotation;
        near(degreesApart(frame.rotation, new Quaternion(x, y, z, w).premultiply(quarterTurn)), 0, 1e-3);
        near(frame.fovVertical, baked.fovVertical);
    }
}

/** Where a point is in a frame's picture, from -1 to 1. */
function onScreen(frame, point) {
    const camera = new PerspectiveCamera(1, 16 / 9);
    applyFrame(camera, frame);
    camera.updateMatrixWorld();
    return vector(point).project(camera);
}

test("a take at a place in the open is the baked take moved rigidly, with its cast", () => {
    const { shots, director } = begin();
    director.world = ballWorld([]);
    director.play("Greeting", 0, place);
    assertMovedRigidly(shots, run(director, 85));
    const mark = director.take.cast[0].placeAt(0);
    const there = director.shifted(mark, "Greeting");
    near(gap(there.position, carried(mark.position)), 0);
    near(gap(there.forward, vector(mark.forward).applyQuaternion(quarterTurn)), 0);

    director.play("Greeting", 0);
    near(gap(run(director, 1)[0].position, shots.take("Greeting").frameAt(1 / 60).position), 0);
    near(gap(director.shifted(mark, "Greeting").position, mark.position), 0);
});

test("a take from an earlier release is anchored where the first of its cast starts", () => {
    const { director } = begin(edited((take) => delete take.anchor && delete take.stretches));
    director.play("Greeting", 0, place);
    run(director, 1);
    near(gap(director.shifted(director.take.cast[0].placeAt(0), "Greeting").position, place.position), 0);
    assert.throws(() => new Export(edited((take) => (take.stretches[0].samples = []))), /no samples/);
});

test("bad calls are refused, and change nothing", () => {
    const [{ director }, { director: undisturbed }] = [begin(), begin()];
    assert.equal(director.speak("Hero"), false);
    for (const each of [director, undisturbed]) {
        each.placeSubject("Ghost", origin, north);
        each.converse("Talk", ["Hero", "Smith"], 0);
        each.speak("Smith", "medium");
    }
    for (const [camera, names, message] of [
        ["Missing", ["Hero", "Guard"], /no camera/],
        ["Follow", ["Hero", "Guard"], /not a conversation camera/],
        ["Talk", ["Hero"], /2 to 4/],
        ["Talk", "Kid", /2 to 4/],
        ["Talk", ["Hero", "Guard", "Extra", "Dancer", "Smith"], /2 to 4/],
        ["Talk", ["Hero", "Hero"], /twice/],
        ["Talk", ["Hero", "Nobody"], /"Nobody"/],
        ["Talk", ["Hero", "Ghost"], /with a height/],
    ])
        assert.throws(() => director.converse(camera, names), message);
    for (const bad of [{ ...place, position: at(NaN) }, { position: origin }])
        assert.throws(() => director.play("Greeting", 0, bad), /finite position and forward/);
    assert.deepEqual([director.speak("Guard"), director.speak("Hero", "dutch")], [false, false]);
    assert.deepEqual(run(director, 60), run(undisturbed, 60));
});

test("a close-up has the eyes near the upper third, play resumes afterwards, and a second talk is as the first", () => {
    const { director } = begin();
    const [before] = run(director, 1);
    const talks = [1, 2].map(() => {
        director.converse("Talk", ["Hero", "Smith"]);
        const wide = run(director, 30).at(-1);
        assert.ok(director.speak("Smith", "closeUp"));
        const [close] = run(director, 1);
        assert.deepEqual([director.live, close.cut], ["Talk", true]);
        near(onScreen(close, at(0, (2.2 * 13) / 14, -1.5)).y, 1 / 3, 0.01);
        assert.ok(director.release("Talk"));
        assert.deepEqual([director.release("Talk"), director.speak("Hero")], [false, false]);
        const after = run(director, 30);
        assert.deepEqual([director.live, after.some(({ cut }) => cut)], ["Follow", false]);
        near(gap(after.at(-1).position, before.position), 0);
        return [wide.position, close.position];
    });
    assert.deepEqual(talks[1], talks[0]);
});

test("an update keeps the fit of a stretch that has not changed, and may take stretches away", () => {
    const { shots, director } = begin();
    const eye = carried(shots.take("Greeting").frameAt(0).position);
    director.world = { sweep: (from, to) => (gap(from, to) > 1.5 ? { distance: 1.5, normal: north } : null) };
    director.play("Greeting", 0, place);
    const [fitted] = run(director, 1);
    assert.ok(gap(fitted.position, eye) > 0.5);
    director.world = ballWorld([]);
    shots.update(edited((take) => take.stretches.pop()));
    near(gap(run(director, 1)[0].position, fitted.position), 0);
    run(director, 68);
    shots.update(edited((take) => (take.stretches = [])));
    assertMovedRigidly(shots, run(director, 10), 70 / 60);
});

test("an update may change a camera to or from a conversation camera while it is on screen", () => {
    const { shots, director } = begin();
    director.converse("Talk", ["Hero", "Smith"], 0);
    const [wide] = run(director, 1);
    shots.update(edited((_, camera) => Object.assign(camera.body, { type: "fixed", position: at(7) })));
    near(gap(run(director, 1)[0].position, at(7)), 0);
    shots.update(edited());
    const [again] = run(director, 1);
    assert.deepEqual([again.position, again.cut], [wide.position, true]);
});

/** Each makes a level that has only a body, 0.6 m wide. */
const engines = {
    threejs() {
        const [level, body] = [new Group(), new Mesh(new BoxGeometry(0.6, 6, 0.6))];
        return { world: worldOf(level.add(body)), body };
    },
    babylon() {
        const scene = new Scene(new NullEngine());
        return { world: babylon.worldOf(scene), body: CreateBox("Body", { size: 0.6, height: 6 }, scene) };
    },
};

for (const [engine, build] of Object.entries(engines)) {
    test(`${engine}: an actor's body does not block the camera that films it, and still blocks the game`, () => {
        const json = (engine === "threejs" ? edited : exportFor(engine))();
        const { world, body } = build();
        /** Compares a scene in the level with the same in the open. */
        const compare = (start) => {
            const [open, inLevel] = [null, world].map((each) => {
                const { director } = begin(json);
                director.world = each;
                start(director);
                return run(director, 20).at(-1);
            });
            near(gap(open.position, inLevel.position), 0);
            const { x, z } = body.position;
            near(world.sweep(at(x - 1, 1, z), at(x, 1, z), 0).distance, 0.7);
        };
        body.position.set(0, 0, -1.5);
        compare((director) => {
            director.placeSubject("Smith", body.position, south);
            director.converse("Talk", ["Smith", "Hero"], 0);
        });
        body.name = "Guard";
        compare((director) => {
            director.play("Greeting", 0, place);
            const { x, y, z } = director.shifted(director.take.cast[0].placeAt(0), "Greeting").position;
            body.position.set(x, y, z);
        });
    });
}
