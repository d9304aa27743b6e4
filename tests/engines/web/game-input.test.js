// What a game tells its cameras. The export is for Unreal, which has +Z up and 100 units in a metre.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Export } from "../../../resources/runtimes/javascript/railwright.js";
import { data, degreesApart, gap } from "./support.js";

const json = data("export-unreal.json");
const at = (x, y = 0, z = 0) => ({ x, y, z });
const [origin, east] = [at(0), at(1)];
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);
const named = (things, name) => things.find((each) => each.name === name);

/** An export whose director has one plain camera, 20 m behind the Hero and 2.45 m up. The Guard is 8 m tall. */
function stage(edit = () => {}) {
    const copy = structuredClone({ ...json, takes: json.takes.slice(0, 1) });
    copy.cameras = copy.cameras.filter(({ subject }) => subject !== "Guard"); // Each has the Guard's old aim height.
    const camera = named(copy.cameras, "Follow");
    Object.assign(camera.body, { distance: 2000, height: 245 });
    Object.assign(camera.aim, { screenX: 0.5, screenY: 0.5, deadWidth: 0, deadHeight: 0, damping: 0, lookAhead: 0 });
    Object.assign(camera.lens, { fov: 1, fovAxis: "vertical", widestFov: 170, sizeDistance: 0, focus: 0, roll: 0 });
    camera.shake.preset = "none";
    Object.assign(named(copy.subjects, "Guard"), { height: 800, aimHeight: 700, position: origin });
    Object.assign(copy.directors[0], { camera: "Follow", zones: [], transitions: [], blend: 0 });
    edit(camera, copy);
    return new Export(copy);
}

const grouped = (camera) => (camera.aim.group = [{ name: "Extra" }, { name: "Guard" }]);
const sprung = (camera) => Object.assign(camera.body, { type: "spring", integrator: "exact", stiffness: 9 });

// The camera looks level, between middles at 0.9 m and 4 m, and leaves 10% round a ball of 4 m.
const tallEdge = Math.atan(1.55 / 20) + Math.asin(4 / Math.hypot(1.55, 20));
const tallFov = (360 / Math.PI) * Math.atan(1.1 * Math.tan(tallEdge));

test("each member of a group has its own height, on a director and on a single camera", () => {
    const shots = stage(grouped);
    const director = shots.director("Level");
    director.placeSubject("Extra", origin, east);
    near(director.step(origin, east, 0).fovVertical, tallFov);
    const fovWith = (group) => shots.camera("Follow").step(origin, east, 0, group).fovVertical;
    near(fovWith([origin, origin]), tallFov);
    near(fovWith([at(NaN), origin, ...Array(40).fill(origin)]), tallFov);
    near(fovWith([origin, at(NaN), origin]), fovWith([origin]));
    assert.ok(fovWith([origin]) < tallFov / 3);
});

test("a height that the game gives stays, and scales the aim height", () => {
    const director = stage(grouped).director("Level");
    director.placeSubject("Guard", origin, east, 180);
    director.placeSubject("Extra", origin, east, 800);
    director.placeSubject("Extra", origin, east);
    for (const height of [0, NaN, Infinity])
        assert.throws(() => director.placeSubject("Extra", at(900), east, height), /height of "Extra"/);
    near(director.step(origin, east, 0).fovVertical, tallFov);

    const alone = stage().director("Level");
    alone.placeSubject("Hero", origin, east, 360);
    near(alone.step(origin, east, 0).focusDistance, Math.hypot(2000, 300 - 245));

    const turn = { time: 0, blend: 0, type: "point", subject: "Guard", target: at(5000) };
    const turning = stage((camera) => (camera.aim.targets = [turn])).director("Level");
    near(turning.step(origin, east, 0).focusDistance, Math.hypot(2000, 700 - 245));
    turning.placeSubject("Guard", origin, east, 400);
    near(turning.step(origin, east, 0).focusDistance, Math.hypot(2000, 350 - 245));
});

test("a player who grows reaches a zone overhead", () => {
    const corners = [at(-99, -99, 200), at(99, -99, 200), at(0, 99, 200)];
    const loft = { name: "Loft", camera: "Tripod", corners, height: 200, margin: 0, priority: 0, state: "" };
    const director = stage((_, copy) => copy.directors[0].zones.push(loft)).director("Level");
    const zones = [230, 250].map((height) => {
        director.placeSubject("Hero", origin, east, height);
        director.step(origin, east, 0.1);
        return director.zone;
    });
    assert.deepEqual(zones, ["", "Loft"]);
});

test("a teleport cuts the cameras that follow or frame the subject, once", () => {
    const afterTeleport = (name, edit) => {
        const director = stage(edit).director("Level");
        director.step(origin, east, 0);
        assert.ok(director.teleportSubject(name));
        const frame = director.step(at(900), east, 0.1);
        assert.equal(director.step(at(900), east, 0.1).cut, false);
        return frame;
    };
    const frame = afterTeleport("Hero", sprung);
    near(gap(frame.position, at(-1100, 0, 245)), 0);
    assert.deepEqual([frame.cut, frame.time], [true, 0.1]);
    assert.equal(afterTeleport("Guard", sprung).cut, false);
    assert.equal(afterTeleport("Guard", grouped).cut, true);
    const tripod = (camera) => ([camera.body.type, camera.aim.type] = ["fixed", "point"]);
    assert.equal(afterTeleport("Hero", tripod).cut, false);
    assert.equal(stage().director("Level").teleportSubject("Nobody"), false);
});

test("a setting changes without a restart, within its range, until the export is updated", () => {
    const shots = stage(sprung);
    const [camera, director] = [shots.camera("Follow"), shots.director("Level")];
    for (const [player, set] of [
        [camera, (key, value) => camera.setSetting(key, value)],
        [director, (key, value) => director.setSetting("Follow", key, value)],
    ]) {
        player.step(origin, east, 0);
        assert.ok(set("body.height", 445) && set("lens.fov", 500));
        for (const key of ["body.type", "shake.seed", "fade.occluders", "constructor"]) assert.ok(!set(key, 1));
        assert.ok(!set("lens.fov", NaN) && !set("lens.fov", Infinity));
        shots.updateTake(json.takes[0], json.fps);

        // A critically damped spring from rest, after its goal has risen 2 m over a microsecond.
        player.step(origin, east, 1e-6);
        const frame = player.step(origin, east, 0.1);
        assert.ok(Math.abs(frame.position.z - 245 - 200 * (1 - 1.3 * Math.exp(-0.3))) < 1e-3);
        assert.equal(frame.fovVertical, 179);
        assert.equal(shots.camera("Follow").step(origin, east, 0).fovVertical, 1);
        shots.update(shots.data);
        assert.equal(player.step(origin, east, 0).fovVertical, 1);
    }
    assert.equal(director.setSetting("Nobody", "lens.fov", 50), false);
});

test("a look-ahead that is switched on during a run grows from nothing", () => {
    const camera = stage().camera("Follow");
    for (let step = 0; step <= 10; ++step) camera.step(at(0, 50 * step), east, 0.1);
    const before = camera.step(at(0, 500), east, 0);
    camera.setSetting("aim.lookAhead", 1);
    assert.ok(degreesApart(camera.step(at(0, 500), east, 0).rotation, before.rotation) < 1e-4);
    assert.ok(degreesApart(camera.step(at(0, 550), east, 0.1).rotation, before.rotation) > 1);
});

test("a take has its own cast, or else the export's subjects", () => {
    const shots = stage();
    const [original] = json.takes;
    const take = shots.take(original.name);
    const names = () => take.cast.map((subject) => subject.data.name);
    assert.deepEqual(names(), json.subjects.map(({ name }) => name));

    const guard = named(shots.data.subjects, "Guard");
    const restage = (position) =>
        shots.updateTake({ ...original, ownsCast: true, cast: [{ ...guard, position }] }, json.fps);
    restage(at(300));
    assert.deepEqual(names(), ["Guard"]);
    const [actor] = take.cast;
    assert.deepEqual([actor.placeAt(0).position, shots.subject("Guard").placeAt(0).position], [at(300), origin]);
    restage(at(400));
    assert.deepEqual(actor.placeAt(0).position, at(400));

    const director = shots.director("Level");
    director.play(original.name);
    assert.equal(director.take, take);
});
