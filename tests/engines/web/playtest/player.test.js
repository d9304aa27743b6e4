// The playtest's player must move as its subject's `movement` says, and must never get through the level.

import assert from "node:assert/strict";
import { test } from "node:test";
import { length, point, raised } from "./geometry.js";
import { loadLevel } from "./level.js";
import { Pilot, seededRandom } from "./pilot.js";
import { Player } from "./player.js";
import { box, dungeon, platformer, reasonToSkip, room } from "./projects.js";
import { Visits } from "./visits.js";

const [still, east] = [point(0, 0, 0), point(1, 0, 0)];
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 0.01, `${actual} is not ${expected}`);

async function playerAmong(props, movement) {
    const player = new Player((await loadLevel({ props: [...room, ...props] }, ".")).solid, { movement });
    player.step({ stick: still }, 1 / 60);
    return player;
}

/** Steps for so many frames, and returns the greatest height of the feet. It jumps on the frames that are listed. */
function drive(player, frames, stick, jumps = []) {
    let top = -Infinity;
    for (let frame = 0; frame < frames; ++frame) {
        player.step({ stick, jump: jumps.includes(frame) }, 1 / 60);
        top = Math.max(top, player.feet.y);
    }
    return top;
}

test("the player turns at 600° a second, reaches its speed in a third of one, and stops at its radius", async () => {
    const player = await playerAmong([]);
    drive(player, 6, east);
    near(player.yaw, -Math.PI / 3);
    drive(player, 4, east);
    near(length(player.velocity), 4);
    drive(player, 10, east);
    near(length(player.velocity), 8);
    drive(player, 90, east);
    near(player.feet.x, 5.7);
});

test("the player jumps as high and as often as it may, and bumps its head", async () => {
    near(drive(await playerAmong([]), 90, still, [0, 24]), 1.1);
    near(drive(await playerAmong([], { jumps: 2 }), 120, still, [0, 24, 48]), 2.2);
    const top = drive(await playerAmong([box("Ceiling", [0, 2.4, 0], [4, 0.2, 4])]), 90, still, [0]);
    assert.ok(top > 0.4 && top <= 0.5);
});

test("the player climbs a low step, but not a high one, and does not fit a narrow or a low gap", async () => {
    const endOf = async (...props) => {
        const player = await playerAmong(props);
        drive(player, 120, east);
        return player.feet;
    };
    const posts = (gap) => [-1, 1].map((side) => box("Post", [3, 2, side * (2 + gap / 2)], [2, 4, 4]));
    near((await endOf(box("Step", [4, 0, 0], [4, 0.98, 12]))).y, 0.49);
    near((await endOf(box("Step", [4, 0, 0], [4, 1.04, 12]))).x, 1.7);
    near((await endOf(box("Beam", [4, 2, 0], [4, 0.5, 12]))).x, 1.7);
    near((await endOf(...posts(0.65))).x, 5.7);
    assert.ok((await endOf(...posts(0.55))).x < 2);
});

const dividedRoom = { props: [...room, box("Sheet", [2, 1, 0], [0.001, 2, 6])] };
const levels = { "a room": dividedRoom, "the dungeon": dungeon, "the platformer": platformer };
for (const [name, project] of Object.entries(levels)) {
    const skip = reasonToSkip(project);
    test(`in five minutes of random play in ${name}, nothing passes through the player`, { skip }, async () => {
        const { solid } = await loadLevel(project, ".");
        const [player, visits] = [new Player(solid, project.subject ?? {}), new Visits()];
        const pilot = new Pilot(player, solid, visits, seededRandom(1));
        const start = point(...(project.subject?.position ?? [0, 0, 0]));
        player.place(start, 0);
        for (let frame = 0; frame < 5 * 60 * 60; ++frame) {
            if (player.isLost) player.place(start, 0);
            const before = raised(player.feet, 0.7 * player.height);
            player.step(pilot.next(1 / 60), 1 / 60);
            if (player.isGrounded) visits.note(player);
            const { feet, height, movement } = player;
            const where = `in frame ${frame}, at ${JSON.stringify(feet)}`;
            assert.equal(solid.firstHit(before, raised(feet, 0.7 * height)), null, where);
            assert.equal(solid.firstHit(raised(feet, movement.stepHeight + 0.001), raised(feet, height)), null, where);
        }
        assert.ok(visits.area > 50, `it visited only ${visits.area} m²`);
    });
}
