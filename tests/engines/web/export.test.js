import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Export, load, parse } from "../../../resources/runtimes/javascript/railwright.js";
import { data, readJson, root } from "./support.js";

function edited(edit, engine = "threejs") {
    const json = data(`export-${engine}.json`);
    edit(json);
    return parse(JSON.stringify(json));
}

const json = data("export-threejs.json");
const shots = new Export(json);
const [origin, north] = [{ x: 0, y: 0, z: 0 }, { x: 0, y: 0, z: -1 }];

test("another format or a newer version is refused", () => {
    assert.throws(() => parse("null"), /not a Railwright export/);
    assert.throws(() => edited((e) => (e.format = "railwright-project")), /its format is "railwright-project"/);
    assert.throws(() => edited((e) => (e.version = 3)), /The export is version 3/);
    assert.throws(() => edited((e) => (e.rails[0].tables.version = 2)), /tables of rail .* are version 2/);
});

test("the first release's export verifies, and a guard probe is skipped", () => {
    const stored = readJson(join(root, "tests/fixtures/version-1.json"));
    assert.deepEqual(new Export(stored).verify("godot"), []);
    const { probes } = stored.cameras[0];
    const wrong = { ...probes.at(-1), position: { x: 1000, y: 0, z: 0 }, guard: true };
    probes.push(wrong);
    assert.deepEqual(new Export(stored).verify("godot"), []);
    wrong.guard = false;
    assert.equal(new Export(stored).verify("godot").length, 1);
});

test("a camera that lacks a setting is refused by its key", () => {
    const damaged = edited((e) => delete e.cameras[0].lens.fov);
    assert.throws(() => damaged.camera(json.cameras[0].name), /lacks its lens\.fov/);
});

test("a file that the server lacks is named", async (t) => {
    t.mock.method(globalThis, "fetch", async () => new Response("", { status: 404 }));
    await assert.rejects(load("lost.json"), /lost\.json.*404/);
});

test("an unknown name is refused with those that there are", () => {
    for (const kind of ["take", "rail", "camera"])
        assert.throws(() => shots[kind]("Nothing"), new RegExp(`no ${kind} called "Nothing". It has "`));
    assert.throws(() => edited((e) => (e.takes = [])).take("Nothing"), /It has none/);
});

test("an unknown body is refused by name, and the takes still play", () => {
    for (const type of ["hover", "constructor"]) {
        const newer = edited((e) => (e.cameras[0].body.type = type));
        assert.throws(() => newer.camera(json.cameras[0].name), new RegExp(`the body.type "${type}"`));
        assert.match(newer.verify("threejs").join("\n"), new RegExp(`^.*the body.type "${type}".*$`));
        assert.equal(newer.take(json.takes[0].name).frameAt(0).time, 0);
    }
});

test("verify accepts an engine with the same space, and no other", () => {
    assert.deepEqual(shots.verify("godot"), []);
    assert.deepEqual(new Export(data("export-unity.json")).verify("babylon"), []);
    assert.match(shots.verify("babylon").join(), /Export it for babylon/);
    assert.match(shots.verify("three").join(), /not an engine/);
});

test("verify reports a probe that is out by 2 mm, and not by half of one", () => {
    for (const list of ["rails", "takes", "cameras"]) {
        const moved = (cm) => edited((e) => (e[list][0].probes[1].position.x += cm), "unreal").verify("unreal");
        assert.deepEqual(moved(0.05), []);
        assert.match(moved(0.2).join("\n"), /^.* is out by 2\.00 mm.*$/);
    }
});

test("verify reports a probe that is turned", () => {
    for (const list of ["takes", "cameras"])
        assert.equal(edited((e) => (e[list][0].probes[1].rotation.x += 0.01)).verify("threejs").length, 1);
});

test("changing a frame does not change the take", () => {
    const take = shots.take(json.takes[0].name);
    const { x } = take.frameAt(0).position;
    take.frameAt(0).position.x += 1;
    assert.equal(take.frameAt(0).position.x, x);
});

test("a live camera keeps its clock through a step with no seconds, and takes a new aspect", () => {
    const camera = shots.camera(json.cameras[0].name);
    camera.step(origin, north, 0.25);
    assert.equal(camera.step(origin, north).time, 0.25);
    camera.aspect = 1;
    const frame = camera.step(origin, north, 0.25);
    assert.equal(frame.time, 0.5);
    assert.ok(Math.abs(frame.fovHorizontal - frame.fovVertical) < 1e-9);
});

test("a live camera that needs what this runtime lacks is refused by name", () => {
    const newer = edited((e) => e.cameras[0].needs.push({ name: "lens.tilt" }));
    assert.throws(() => newer.camera(json.cameras[0].name), /uses "lens\.tilt"/);
    assert.match(newer.verify("threejs").join("\n"), /^.*uses "lens\.tilt".*$/);
});

test("an update moves a running spring camera to its new place without a jump", () => {
    const running = new Export(json);
    const { name, body } = json.cameras.find((each) => each.body.type === "spring" && each.body.integrator === "exact");
    const camera = running.camera(name);
    const before = camera.step(origin, north, 0).position;
    running.update(edited((e) => (e.cameras.find((each) => each.name === name).body.height += 2)).data);

    // A critically damped spring from rest, after its goal has risen 2 m over a microsecond.
    camera.step(origin, north, 1e-6);
    const rate = Math.sqrt(body.stiffness);
    const risen = 2 * (1 - (1 + rate * 0.1) * Math.exp(-rate * 0.1));
    assert.ok(Math.abs(camera.step(origin, north, 0.1).position.y - before.y - risen) < 1e-4);
});

test("an update for another engine is refused, and one that lacks a running camera leaves it running", (t) => {
    const running = new Export(json);
    const camera = running.camera(json.cameras[0].name);
    assert.throws(() => running.update(data("export-unity.json")), /Export it for threejs/);
    const warn = t.mock.method(console, "warn", () => {});
    running.update({ ...json, cameras: [] });
    assert.deepEqual(camera.step(origin, north, 0), shots.camera(json.cameras[0].name).step(origin, north, 0));
    assert.match(warn.mock.calls[0].arguments[0], /keeps the settings/);
});
