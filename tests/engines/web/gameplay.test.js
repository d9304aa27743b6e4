// What conformance does not reach of a player's camera.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BoxGeometry, Group, Mesh, PerspectiveCamera, Vector3 } from "three";
import { TickSmoother } from "../../../resources/runtimes/javascript/railwright.js";
import { applyFrame, worldOf } from "../../../resources/runtimes/javascript/railwright-three.js";
import { at, bothKinds, near, north, origin, run, staged } from "./staging.js";
import { degreesApart, gap, vector } from "./support.js";

const spring = { body: { type: "spring" } };
const line = (from, to) => [from, to].map(([time, value]) => ({ time, value, slope: (to[1] - from[1]) / to[0] }));
const lookingOf = ({ rotation }) => new Vector3(0, 0, -1).applyQuaternion(rotation);

function box(size, position) {
    const mesh = new Mesh(new BoxGeometry(...size));
    mesh.position.copy(position);
    return mesh;
}

test("an orbit turns in a pause, and takes a view that is set", () => {
    for (const live of bothKinds({})) {
        live.world = worldOf(box([9, 9, 1], at(0, 0, 20)));
        run(live, 3);
        live.look(90, 0);
        near(gap(live.step(origin, north, 0).position, at(4, 1.5, 0)), 0);
        live.look(10, 10);
        live.setView(270, -30);
        assert.deepEqual(live.view, { yaw: -90, pitch: -30 });
        near(gap(live.step(origin, north, 0).position, at(-4 * Math.cos(Math.PI / 6), 3.5, 0)), 0);
    }
});

test("the view outlives another orbit and a cutscene", () => {
    const director = staged({ Explore: {}, Aim: { body: { distance: 2 } } }).director("Level");
    run(director, 1);
    director.look(90, 0);
    director.push("Aim");
    for (const frame of run(director, 60)) near(lookingOf(frame).x, -1);
    director.release("Aim");
    director.play("Scene", 0);
    near(gap(run(director, 300).at(-1).position, at(4, 1.5, 0)), 0);
});

test("a lock closes 63% of its angle in 0.15 s, and letting go leaves the view", () => {
    const [camera, director] = bothKinds({});
    camera.placeSubject("Guard", at(-10, 1.5));
    director.placeSubject("Guard", at(-10), north);
    for (const live of [camera, director]) {
        run(live, 1);
        live.lockOn("Guard");
        run(live, 9);
        live.lockOn(null);
        run(live, 30);
        near(live.view.yaw, 90 * (1 - Math.exp(-1)));
    }
    assert.equal(director.lockOn("Nobody"), false);
});

test("a binding overrides its setting for the step, and the player's options add to it", () => {
    const bindings = [
        { setting: "body.distance", input: "aim", curve: line([0, 4], [1, 2]), damping: 0 },
        { setting: "lens.fov", input: "speed", curve: line([0, 50], [10, 70]), damping: 0 },
    ];
    for (const live of bothKinds({ body: { type: "follow" }, bindings })) {
        assert.deepEqual(["aim", "speed", "other"].map((name) => live.setParameter(name, 0.25)), [true, false, false]);
        live.fovOffset = 5;
        const frame = run(live, 30, (time) => at(6 * time)).at(-1);
        near(frame.position.z, 3.5);
        near(frame.fovVertical, 67);
    }
    const [camera] = bothKinds({});
    camera.fovOffset = 5;
    near(run(camera, 3).at(-1).fovVertical, 65);
    const unknown = [{ ...bindings[0], setting: "lens.tilt" }];
    assert.throws(() => bothKinds({ bindings: unknown }), /binds "lens\.tilt"/);
});

test("a respawn and a reset cut once, and a fast subject is no respawn", () => {
    for (const live of bothKinds(spring)) {
        run(live, 3);
        const frames = run(live, 3, () => at(200));
        assert.deepEqual(frames.map(({ cut }) => cut), [true, false, false]);
        near(gap(frames[0].position, at(200, 1.5, 4)), 0);
        live.reset();
        assert.deepEqual(run(live, 2, () => at(200)).map(({ cut }) => cut), [true, false]);
        assert.ok(run(live, 90, (time) => at(200 + 600 * time ** 2)).every(({ cut }) => !cut));
    }
});

test("neither a shift nor a carry shows", () => {
    const turned = ({ x, y, z }) => at(500 + z, y, -x);
    for (const call of ["shift", "carry"]) {
        const [moved, still] = [bothKinds(spring), bothKinds(spring)];
        for (const [index, live] of moved.entries()) {
            for (const each of [live, still[index]]) run(each, 30, (time) => at(0, 0, 2.5 - 5 * time));
            live[call](at(500), 90);
            const frame = live.step(turned(at(0, 0, -0.1)), at(-1), 0.02);
            near(gap(frame.position, turned(still[index].step(at(0, 0, -0.1), north, 0.02).position)), 0);
            assert.equal(frame.cut, false);
        }
    }
});

test("a camera hangs under a subject that is upside down, and keeps no vector of the game's", () => {
    for (const live of bothKinds({ body: { type: "follow", height: 2 }, aim: { up: "subject" } })) {
        const up = new Vector3(0, -1, 0);
        live.up = up;
        up.set(1, 0, 0);
        const frame = live.step(origin, north, 0);
        near(gap(frame.position, at(0, -2, 4)), 0);
        assert.ok(new Vector3(0, 1, 0).applyQuaternion(frame.rotation).y < -0.99);
    }
});

test("the crosshair finds what is beyond the player", () => {
    for (const live of bothKinds({ collision: { mode: "off" } })) {
        live.world = worldOf(new Group().add(box([9, 9, 1], at(0, 0, -10.5)), box([9, 9, 1], at(0, 0, 2))));
        run(live, 1);
        near(gap(live.crosshair(50).position, at(0, 1.5, -10)), 0);
        assert.deepEqual([live.crosshair(50).hit, live.crosshair(9).hit], [true, false]);
    }
});

test("a jolt moves the camera in proportion to the player's option", () => {
    const moves = [1, 0.5, 0].map((shakeScale) => {
        const [camera] = bothKinds({});
        camera.shakeScale = shakeScale;
        camera.shake(origin, 2, 50, 1, 0.3);
        return gap(run(camera, 8).at(-1).position, at(0, 1.5, 4));
    });
    assert.ok(moves[0] > 0.01 && moves[0] < 0.3);
    near(moves[1], moves[0] / 2);
    near(moves[2], 0);
});

test("a NaN in the very first step leaves no mark", () => {
    for (const live of bothKinds({})) {
        live.step(at(NaN), at(NaN), 0.02);
        near(gap(live.step(at(3), at(1), 0.02).position, at(-1, 1.5, 0)), 0);
    }
});

test("one NaN in any call or property leaves no mark", () => {
    const bad = at(NaN);
    const faults = [
        (live) => live.step(bad, bad, 0),
        (live) => live.step(at(2.5), bad, NaN),
        (live) => [live.look(NaN, 1), live.setView(1, NaN), live.lockOnPoint(bad), live.setParameter("aim", NaN)],
        (live) => [live.shift(bad), live.shift(north, NaN), live.carry(bad), live.carry(north, Infinity)],
        (live) => [live.shake(bad, 1, 9, 1), live.shake(origin, 1, NaN, 1), live.shake(origin, 1, 9, 1, NaN)],
        (live) => ("subject" in live ? [live.placeAim("Hero", bad), live.moveDirection(NaN, 1)] : live.placeAim(bad)),
        (live) => Object.assign(live, { aspect: NaN, up: bad, shakeScale: NaN, fovOffset: NaN }),
    ];
    const bindings = [{ setting: "lens.fov", input: "aim", curve: line([0, 60], [1, 40]), damping: 0.2 }];
    const ends = (fault) =>
        bothKinds({ aim: { up: "subject" }, shake: { preset: "rough" }, bindings }).map((live) => {
            run(live, 30, (time) => at(5 * time));
            fault(live);
            return run(live, 5, (time) => at(2.5 + 5 * time)).at(-1);
        });
    const clean = ends(() => {});
    for (const fault of faults) {
        for (const [index, frame] of ends(fault).entries()) {
            near(gap(frame.position, clean[index].position), 0);
            near(degreesApart(frame.rotation, clean[index].rotation), 0, 1e-4);
            near(frame.fovHorizontal, clean[index].fovHorizontal);
        }
    }
    for (const live of bothKinds({})) near([bad, origin].map((feet) => live.step(feet, north, 0.25))[1].time, 0.5);
});

test("an event on a take's last frame is heard once, and skipping passes the rest in order", () => {
    const events = [0, 1, 4].map((time) => ({ name: `${time} s`, time }));
    const shots = staged({ Only: {} }, ({ takes }) => Object.assign(takes[0], { events }));
    for (const fps of [30, 60]) {
        const director = shots.director("Level");
        for (let play = 0; play < 20; ++play) {
            director.play("Scene");
            const heard = Array.from({ length: 4 * fps + play + 1 }, () => {
                run(director, 1, undefined, 1 / fps);
                return director.events;
            });
            assert.deepEqual(heard.flat(), events);
        }
    }
    const director = shots.director("Level");
    director.play("Scene");
    run(director, 5);
    assert.deepEqual([director.skip(), director.skip()], [true, false]);
    assert.deepEqual([run(director, 1)[0].cut, director.events, director.live], [true, events.slice(1), "Only"]);
});

test("a default blend goes round a pillar, and cuts where a wall leaves no way", () => {
    const fixed = (x) => ({ body: { type: "fixed", position: at(x, 1.5, 6) }, collision: { mode: "off" } });
    const blendPast = (size) => {
        const director = staged({ West: fixed(-5), East: fixed(5) }).director("Level");
        director.world = worldOf(box(size, at(0, 0, 6)));
        run(director, 1);
        director.push("East");
        const frames = run(director, 40);
        near(gap(frames.at(-1).position, at(5, 1.5, 6)), 0);
        const crosses = ({ position, cut }, index) =>
            index > 0 && !cut && director.world.sweep(frames[index - 1].position, position, 0.05);
        return [frames.filter(({ cut }) => cut).length, frames.filter(crosses).length];
    };
    assert.deepEqual([blendPast([1, 20, 1]), blendPast([1, 500, 500])], [[0, 0], [1, 0]]);
});

test("a camera stays under the roof of a lift that goes down", () => {
    for (const live of bothKinds({ body: { type: "spring", distance: 2, height: 2.5 } })) {
        const roof = box([20, 0.2, 20], at(0, 3.1));
        live.world = worldOf(roof);
        run(live, 1);
        for (let frame = 1; frame <= 180; ++frame) {
            const floor = -frame / 20;
            roof.position.y = floor + 3.1;
            assert.ok(live.step(at(0, floor), north, 1 / 60).position.y < floor + 3, `out at frame ${frame}`);
        }
    }
});

test("with a tick smoother, 60 Hz physics drawn at 144 Hz is steady within 0.1 px", (t) => {
    const jitter = (smooths) => {
        const [[live], smoother] = [bothKinds(spring), new TickSmoother()];
        const [camera, body] = [new PerspectiveCamera(60, 16 / 9), new Vector3()];
        const pixels = [];
        for (let frame = 1, ticks = 0; frame <= 144 * 8; ++frame) {
            for (; ticks + 1 <= (frame * 60) / 144; ++ticks) smoother.tick(body.add(at(5 / 60)), north, 1 / 60);
            const { position } = smooths ? smoother.advance(1 / 144) : { position: body };
            applyFrame(camera, live.step(position, north, 1 / 144));
            camera.updateMatrixWorld();
            // The player's feet and a far landmark show the jitter of the model and of the view.
            const points = [position, at(2000, 0, -2000)].map((point) => vector(point).project(camera));
            if (frame > 144 * 6) pixels.push(points.flatMap(({ x, y }) => [960 * x, 540 * y]));
        }
        const second = (row, index) => row.map((now, k) => now - 2 * pixels[index + 1][k] + pixels[index][k]);
        return Math.max(...pixels.slice(2).flatMap(second).map(Math.abs));
    };
    const [raw, smooth] = [jitter(false), jitter(true)];
    t.diagnostic(`${raw.toFixed(2)} px without the smoother, and ${smooth.toFixed(4)} px with it`);
    assert.ok(raw > 1 && smooth < 0.1);
});

test("a tick smoother shows a respawn at once, and drops a tick that is not finite", () => {
    const smoother = new TickSmoother();
    for (const x of [0, 1, NaN]) smoother.tick(at(x), north, 0.1);
    smoother.advance(0);
    near(smoother.advance(0.025).position.x, 0.25);
    smoother.shift(at(50));
    smoother.tick(at(52), north, 0.1);
    near(smoother.advance(0.1).position.x, 51.25);
    smoother.tick(at(200), north, 0.1);
    near(smoother.advance(0.1).position.x, 200);
});
